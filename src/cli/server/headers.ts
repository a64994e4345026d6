import { extname } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json; charset=utf-8',
  '.webp': 'image/webp',
};

export function headersFor(name: string): Record<string, string> {
  const extension = extname(name);
  return {
    'Content-Type': CONTENT_TYPES[extension] ?? 'application/octet-stream',
    // An asset's name holds a hash of its content. Anything else must be checked for updates.
    'Cache-Control': name.startsWith('assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    // The page carries its own policy, but a worker takes its policy from a header alone.
    ...(extension === '.js' && { 'Content-Security-Policy': "default-src 'self'" }),
  };
}

export function acceptsGzip(acceptEncoding = ''): boolean {
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptEncoding);
}
