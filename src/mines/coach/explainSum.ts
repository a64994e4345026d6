import type { Position } from '../rules/position';
import { MINES_LEFT } from '../solver/clues';
import { minesIn, type Bound, type Sum } from '../solver/hint/sum';
import { needOf } from './explainLocal';
import { say, type HintMessage } from './hintMessages';
import { clueName } from './message';

/** A sum that leaves no mine to spare. It leads up to the cells that are therefore safe. */
export function explainExactSum(position: Position, { needs, limits, rest }: Sum): HintMessage[] {
  if (needs.length === 0) return [];
  const addends = addendsOf(needs);
  const messages = needs.map((bound) => explainNeed(position, bound, false));
  if (limits.some(isCount)) return [...messages, say('everyMineLeft', { addends })];
  if (needs.length > 1) messages.push(say('thatMakes', { addends }));
  if (rest.length > 0) {
    messages.push(
      say('evenIfMines', { cells: rest, needed: minesIn(needs), left: minesIn(limits) }),
    );
  }
  if (limits.length === 1) {
    const [{ clue, cells }] = limits;
    return [
      ...messages,
      say('allInOneClue', { ...needOf(position, clue), cells }),
      say('allMustBeThere'),
    ];
  }
  const clues = limits.map(({ clue }) => clueName(position, clue.id));
  return [
    ...messages,
    ...limits.map((bound) => explainLimit(position, bound, false)),
    say('roomForJust', { addends: addendsOf(limits), clues }),
  ];
}

/** A sum that shows a supposition to be impossible. */
export function explainFailedSum(position: Position, { needs, limits, rest }: Sum): HintMessage[] {
  const addends = addendsOf(needs);
  const needed = minesIn(needs);
  const messages = needs.some(isCount)
    ? [say('wouldLeave', { mines: needed })]
    : needs.map((bound) => explainNeed(position, bound, true));
  if (limits.some(isCount)) {
    return [...messages, say('moreThanLeft', { addends, left: minesIn(limits) })];
  }
  if (needs.length > 1) messages.push(say('thatMakes', { addends }));
  messages.push(...limits.map((bound) => explainLimit(position, bound, true)));
  if (rest.length > 0) messages.push(say('restHoldsAtMost', { cells: rest }));
  const room = [...addendsOf(limits), rest.length].filter((mines) => mines > 0);
  return [...messages, say('roomForOnly', { addends: room, needed })];
}

function isCount({ clue }: Bound): boolean {
  return clue.id === MINES_LEFT;
}

function addendsOf(bounds: readonly Bound[]): number[] {
  return bounds.map(({ mines }) => mines);
}

function explainNeed(position: Position, bound: Bound, isSupposed: boolean): HintMessage {
  const { cells, mines } = bound;
  const { clue, found } = needOf(position, bound.clue);
  return cells.length < bound.clue.cells.length
    ? say('groupNeedsAtLeast', { clue, mines, cells, isSupposed })
    : say('groupNeeds', { clue, mines, found, cells, isSupposed });
}

function explainLimit(
  position: Position,
  { clue, cells, mines }: Bound,
  isSupposed: boolean,
): HintMessage {
  return say('groupHoldsOnly', { clue: clueName(position, clue.id), mines, cells, isSupposed });
}
