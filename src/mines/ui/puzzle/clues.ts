import type { Cell, Clue } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { isOpen } from '../board/intents';
import { isFinished, needsOf } from '../board/looks';

export function closedIn({ cells }: Pick<Clue, 'cells'>, faces: readonly Face[]): Cell[] {
  return cells.filter((cell) => !isOpen(faces[cell]));
}

/** What a number or a total still needs, if it is unfinished and a flag has come off it. */
export function countedDown(clue: Clue, faces: readonly Face[]): number | undefined {
  const needs = needsOf(clue, faces);
  return needs === clue.mines || isFinished(clue, faces) ? undefined : needs;
}
