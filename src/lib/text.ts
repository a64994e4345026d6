/**
 * The text of a file, however it was saved: UTF-8 or UTF-16, with or without a byte order mark,
 * or else Windows' legacy code page. The mark is dropped.
 */
export function decodeText(bytes: Uint8Array): string {
  try {
    const encoding = utf16Of(bytes);
    return new TextDecoder(encoding ?? 'utf-8', { fatal: !encoding }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Without a mark, UTF-16 shows in the zero byte that each Latin letter has, always on one side. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) * 8 <= sample.length) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}
