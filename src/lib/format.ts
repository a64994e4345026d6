/** "1:07", as a running clock shows it. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:07.3", for results and records. */
export function preciseTime(ms: number): string {
  return `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;
}
