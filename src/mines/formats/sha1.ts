/**
 * SHA-1 (FIPS 180-4), which Tatham's IDs use to hide their mines from a glance. The browser's own
 * is asynchronous, and missing from pages that are served without HTTPS.
 */
export function sha1(message: readonly number[]): number[] {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / 64) * 64);
  padded.set([...message, 0x80]);
  const blocks = new DataView(padded.buffer);
  blocks.setUint32(padded.length - 4, message.length * 8);

  let hash = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];
  for (let offset = 0; offset < padded.length; offset += 64) {
    const words: number[] = [];
    let [a, b, c, d, e] = hash;
    for (let round = 0; round < 80; round++) {
      words[round] =
        round < 16
          ? blocks.getInt32(offset + round * 4)
          : rotated(words[round - 3] ^ words[round - 8] ^ words[round - 14] ^ words[round - 16], 1);
      const next = (rotated(a, 5) + mixed(round, b, c, d) + e + words[round]) | 0;
      [a, b, c, d, e] = [next, a, rotated(b, 30), c, d];
    }
    hash = [a, b, c, d, e].map((word, index) => (word + hash[index]) | 0);
  }
  return hash.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff));
}

function mixed(round: number, b: number, c: number, d: number): number {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5a827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ed9eba1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
  return (b ^ c ^ d) + 0xca62c1d6;
}

function rotated(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
