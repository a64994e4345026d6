import type { Position } from '../rules/position';
import { MINES_LEFT, remainingClue } from '../solver/clues';
import type { Forced, Refutation } from '../solver/hint/argument';
import type { DeepStep } from '../solver/hint/deepSteps';
import type { RemainingClue } from '../solver/hint/remainingClues';
import { needOf } from './explainLocal';
import { explainExactSum, explainFailedSum } from './explainSum';
import { say, type HintMessage } from './hintMessages';
import type { Line } from './hintPages';
import { clueName } from './message';

/** The lines of a `chain` or `count` step, in a position where known mines are flagged. */
export function explainDeep(position: Position, step: DeepStep): Line[] {
  const { reasoning } = step;
  const isMine = step.mines.length > 0;
  const cells = isMine ? step.mines : step.safe;
  const lines: Line[] = step.rule === 'count' ? [[explainCount(position)]] : [];
  if (reasoning) {
    const argument =
      'contradiction' in reasoning
        ? explainRefutation(position, reasoning, false)
        : explainExactSum(position, reasoning);
    lines.push(...argument.map((message) => [message]));
  } else {
    const clues = step.clues.map((id) => clueName(position, id));
    lines.push(
      [say('tooManyCases'), say('tryEachWay', { clues })],
      [say('eachWayFails', { cells, isMine: !isMine })],
    );
  }
  return [...lines, [say(isMine ? 'soMines' : 'soSafe', { cells })]];
}

function explainCount(position: Position): HintMessage {
  const all = position.mineCount;
  const left = remainingClue(position, MINES_LEFT).mines;
  return say('minesLeft', { all, found: all - left, left });
}

/** `isCase` is for a supposition made inside another. The conclusion of the outermost is left out. */
function explainRefutation(
  position: Position,
  { cells: [cell], mine, inferences, contradiction }: Refutation,
  isCase: boolean,
): HintMessage[] {
  return [
    say(isCase ? 'supposeAlso' : 'suppose', { cell, isMine: !mine }),
    ...inferences.flatMap((next) =>
      'contradiction' in next
        ? explainRefutation(position, next, true)
        : explainForced(position, next),
    ),
    ...('needs' in contradiction
      ? explainFailedSum(position, contradiction)
      : [explainBrokenClue(position, contradiction)]),
    ...(isCase ? [say('caseFails', { cell, isMine: mine })] : []),
  ];
}

function explainForced(position: Position, { clue, cells, mine }: Forced): HintMessage {
  if (clue === MINES_LEFT) return say(mine ? 'thenEveryCellNeeded' : 'thenNoMineLeft', { cells });
  return say(mine ? 'thenNeeds' : 'thenFull', { clue: clueName(position, clue), cells });
}

function explainBrokenClue(position: Position, broken: RemainingClue): HintMessage {
  const { id, mines, cells } = broken;
  if (id === MINES_LEFT) {
    return mines < 0
      ? say('butBoardHasTooMany', { mines: -mines })
      : say('butNoRoom', { left: mines, room: cells.length });
  }
  const { clue, found } = needOf(position, broken);
  return mines < 0
    ? say('butTooMany', { clue, mines: found })
    : say('butTooFew', { clue, mines: found + cells.length });
}
