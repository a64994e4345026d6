/** The headers of a file of the built app, besides those that sirv gives it. */
export function headersFor(name: string): Record<string, string> {
  return {
    // An asset's name holds a hash of its content. Anything else must be checked for updates.
    'Cache-Control': name.startsWith('assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    Vary: 'Accept-Encoding',
    'X-Content-Type-Options': 'nosniff',
    // The page carries its own policy, but a worker takes its policy from a header alone.
    ...(name.endsWith('.js') && { 'Content-Security-Policy': "default-src 'self'" }),
  };
}

/** The compressor looks for the word alone, and would take `gzip;q=0` for a yes. */
export function acceptsGzip(acceptEncoding = ''): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptEncoding);
}
