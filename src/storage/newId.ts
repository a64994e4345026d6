/** 96 random bits as hex. `crypto.randomUUID` would do, but plain HTTP does not have it. */
export function newId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
