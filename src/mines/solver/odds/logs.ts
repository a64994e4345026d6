// Counts of layouts reach 10^3000 on the largest boards, so they are kept as logarithms.
// -Infinity then means "none", exactly: no rounding can produce it or hide it.

const logFactorials = [0];

function logFactorial(count: number): number {
  for (let next = logFactorials.length; next <= count; next++) {
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  }
  return logFactorials[count];
}

/** The logarithm of the number of ways to put `mines` in `cells`. */
export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return -Infinity;
  return logFactorial(cells) - logFactorial(mines) - logFactorial(cells - mines);
}

/** log(e^a + e^b). */
export function logAdd(a: number, b: number): number {
  if (a === -Infinity) return b;
  return a > b ? a + Math.log1p(Math.exp(b - a)) : b + Math.log1p(Math.exp(a - b));
}

/** `chance` times the share that one count is of another. What is possible never rounds to 0. */
export function shareOf(chance: number, logPart: number, logWhole: number): number {
  if (chance === 0 || logPart === -Infinity) return 0;
  return Math.max(chance * Math.exp(logPart - logWhole), 1e-300);
}
