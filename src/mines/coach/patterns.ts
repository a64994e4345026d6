import { coordinates, type Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { totalIndex } from '../solver/clues';
import type { LocalStep } from '../solver/hint/localSteps';
import { clueAt, idsOf, type RemainingClue } from '../solver/hint/remainingClues';

/** The longest first, since a short pattern is part of a longer one. */
export const PATTERN_NAMES = ['1-2-2-1', '1-2-1', '1-2', '1-1'] as const;

export type PatternName = (typeof PATTERN_NAMES)[number];

export interface Pattern {
  readonly name: PatternName;
  /** Its numbers, in a line. */
  readonly cells: readonly Cell[];
  /** Whether it only shows once known mines are taken off the numbers. */
  readonly isReduced: boolean;
}

/** The well-known pattern that a step is part of, if any. Only numbers on squares make them. */
export function patternOf(position: Position, step: LocalStep): Pattern | undefined {
  if (position.grid === 'hex' || step.clues.length !== 2) return undefined;
  if (step.clues.some((id) => totalIndex(position, id) !== undefined)) return undefined;
  const [one, next] = step.remaining.toSorted((a, b) => a.mines - b.mines || a.id - b.id);
  const [x, y] = coordinates(position, one.id);
  const [nextX, nextY] = coordinates(position, next.id);
  if (Math.abs(nextX - x) + Math.abs(nextY - y) !== 1) return undefined;

  const line = [one, next];
  for (const stride of [2, 3]) {
    const [farX, farY] = [x + (nextX - x) * stride, y + (nextY - y) * stride];
    const cell = farY * position.width + farX;
    if (farX < 0 || farX >= position.width || !(position.cells[cell] >= 0)) break;
    line.push(clueAt(position, cell));
  }
  const across = nextX === x ? 0 : 1;
  const facesOneWall = (clues: readonly RemainingClue[]): boolean =>
    new Set(clues.flatMap(({ cells }) => cells.map((at) => coordinates(position, at)[across])))
      .size === 1;

  for (const name of PATTERN_NAMES) {
    const clues = line.slice(0, name.split('-').length);
    if (clues.map(({ mines }) => mines).join('-') !== name) continue;
    if (clues.length > 2 && !facesOneWall(clues)) continue;
    const isReduced = clues.some(({ id, mines }) => position.cells[id] !== mines);
    return { name, cells: idsOf(clues), isReduced };
  }
  return undefined;
}
