import { coordinates, type Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { clueAt, type Clue } from '../solver/hint/clue';
import type { LocalStep } from '../solver/hint/localSteps';

export interface Pattern {
  readonly name: '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
  /** Its numbers, in a line. */
  readonly cells: readonly Cell[];
  /** Whether it only shows once known mines are taken off the numbers. */
  readonly isReduced: boolean;
}

/** The well-known pattern that a step of two numbers is part of, if any. */
export function patternOf(position: Position, step: LocalStep): Pattern | undefined {
  if (step.readings.length !== 2) return undefined;
  const [one, next] = step.readings.toSorted((a, b) => a.need - b.need || a.cell - b.cell);
  const [x, y] = coordinates(position, one.cell);
  const [nextX, nextY] = coordinates(position, next.cell);
  if (Math.abs(nextX - x) + Math.abs(nextY - y) !== 1) return undefined;

  const line = [one, next];
  for (const stride of [2, 3]) {
    const [farX, farY] = [x + (nextX - x) * stride, y + (nextY - y) * stride];
    const cell = farY * position.width + farX;
    if (farX < 0 || farX >= position.width || !(position.cells[cell] >= 0)) break;
    line.push(clueAt(position, cell));
  }
  const across = nextX === x ? 0 : 1;
  const facesOneWall = (clues: readonly Clue[]): boolean =>
    new Set(clues.flatMap(({ hidden }) => hidden.map((at) => coordinates(position, at)[across])))
      .size === 1;

  for (const name of ['1-2-2-1', '1-2-1', '1-2', '1-1'] as const) {
    const clues = line.slice(0, name.split('-').length);
    if (clues.map(({ need }) => need).join('-') !== name) continue;
    if (clues.length > 2 && !facesOneWall(clues)) continue;
    const isReduced = clues.some(({ cell, need }) => position.cells[cell] !== need);
    return { name, cells: clues.map(({ cell }) => cell), isReduced };
  }
  return undefined;
}
