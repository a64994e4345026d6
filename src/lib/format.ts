/** "1 mine", "3 mines", "2 lives". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "A1", "A1 and B2", "A1, B2 and C3". */
export function listed(items: readonly string[], joiner = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "1:07", as a running clock shows it. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:07.3", for results and records. */
export function preciseTime(ms: number): string {
  return `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;
}
