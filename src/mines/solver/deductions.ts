// What one clue proves, and what two do. The rules are stated on counts alone, so that they serve
// both the solver, which keeps counts up to date, and the hints, which keep lists of cells.
import type { Cell, Clue } from '../rules/field';

/** What one clue, with `mines` in its `cells` hidden cells, proves of them all. */
export function oneClueRule(mines: number, cells: number): 'safe' | 'mines' | undefined {
  if (mines === 0) return 'safe';
  return mines === cells ? 'mines' : undefined;
}

/**
 * Whether two clues prove that the cells which only the first has are mines, and that those which
 * only the second has are safe, and by which rule. The second clue caps the mines in the shared
 * cells. If the first is then just met by all of its own, the shared cells leave the second none to
 * spare. Whatever their sizes, two clues prove nothing more that one of them does not prove alone.
 */
export function twoClueRule(
  firstMines: number,
  onlyFirst: number,
  secondMines: number,
  onlySecond: number,
): 'subset' | 'overlap' | undefined {
  if (firstMines - secondMines !== onlyFirst || onlyFirst + onlySecond === 0) return undefined;
  return onlyFirst > 0 && onlySecond > 0 ? 'overlap' : 'subset';
}

export interface Deduction {
  readonly rule: 'single' | 'subset' | 'overlap';
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}

/** The rules above, on clues that list their hidden cells. Of two, the first gives the mines. */
export function deduce(first: Clue, second?: Clue): Deduction | undefined {
  if (!second) {
    const proved = oneClueRule(first.mines, first.cells.length);
    return proved && { rule: 'single', safe: [], mines: [], [proved]: first.cells };
  }
  const mines = first.cells.filter((cell) => !second.cells.includes(cell));
  const safe = second.cells.filter((cell) => !first.cells.includes(cell));
  const rule = twoClueRule(first.mines, mines.length, second.mines, safe.length);
  return rule && { rule, safe, mines };
}
