import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { MINES_LEFT, remainingClue, type ClueId } from '../solver/clues';
import type { Forced, Refutation } from '../solver/hint/argument';
import type { DeepStep } from '../solver/hint/deepSteps';
import type { Beat } from './beat';
import { lookBeat } from './explainPair';
import { explainExactSum, explainFailedSum } from './explainSum';
import { say } from './hintMessages';
import { clueName } from './message';
import { groupOf, readingOf } from './picture';
import { countPicture, minesLeftTerms, pictureNow, positionNow, withGhosts } from './supposing';
import type { Supposing } from './supposing';

/** The beats of a `chain` or a `count`, in a position where known mines are flagged. */
export function explainDeep(position: Position, step: DeepStep): Beat[] {
  const { reasoning, clues, safe, mines } = step;
  const readsCount = step.rule === 'count';
  const state: Supposing = { start: position, clues, readsCount, ghosts: new Map(), supposed: [] };
  const opening = readsCount ? [countBeat(state)] : [];
  if (reasoning && 'needs' in reasoning) {
    return [...opening, ...explainExactSum(state, reasoning, safe)];
  }
  const isMine = mines.length > 0;
  const [cell] = isMine ? mines : safe;
  const plain = pictureNow(state);
  return [
    ...opening,
    ...(clues.length > 0 ? [{ ...lookBeat(position, clues), picture: plain }] : []),
    ...(reasoning ? refutationBeats(state, reasoning) : untoldBeats(state, cell, isMine)),
    { sentence: say('cannotBe', { cell, isMine }), picture: { ...plain, safe, mines } },
  ];
}

function countBeat(state: Supposing): Beat {
  const all = state.start.mineCount;
  const left = remainingClue(state.start, MINES_LEFT).mines;
  return {
    sentence: say('minesLeft', { all, found: all - left, left }),
    picture: countPicture(state),
  };
}

function suppose(before: Supposing, cell: Cell, isMine: boolean): [Supposing, Beat] {
  const state = { ...withGhosts(before, [cell], isMine), supposed: [...before.supposed, cell] };
  const sentence = say(before.supposed.length > 0 ? 'supposeAlso' : 'suppose', { cell, isMine });
  return [state, { sentence, picture: pictureNow(state) }];
}

/** From the supposition to what breaks. */
function refutationBeats(before: Supposing, refutation: Refutation): Beat[] {
  const { cells, mine, inferences, contradiction } = refutation;
  const [start, supposition] = suppose(before, cells[0], !mine);
  let state = start;
  const beats = [supposition];
  for (const next of inferences) {
    if ('contradiction' in next) {
      beats.push(...refutationBeats(state, next));
      state = withGhosts(state, next.cells, next.mine);
      const sentence = say('caseFails', { cell: next.cells[0], isMine: next.mine });
      beats.push({ sentence, picture: pictureNow(state) });
    } else {
      const [after, beat] = force(state, next);
      state = after;
      beats.push(beat);
    }
  }
  return [
    ...beats,
    ...('needs' in contradiction
      ? explainFailedSum(state, contradiction)
      : [brokenBeat(state, contradiction.id)]),
  ];
}

/** Every cell that the clue has left gets its ghost, and not only those that the argument goes on to use. */
function force(before: Supposing, { clue: id, mine }: Forced): [Supposing, Beat] {
  const reading = readingOf(positionNow(before), id, 'blue');
  const { cells } = reading;
  const state = withGhosts(before, cells, mine);
  const picture = { ...pictureNow(state, reading), groups: [groupOf(reading)] };
  const sentence =
    id === MINES_LEFT
      ? say(mine ? 'thenEveryCellNeeded' : 'thenNoMineLeft', { cells })
      : say(mine ? 'thenNeeds' : 'thenFull', { clue: clueName(state.start, reading), cells });
  return [state, { sentence, picture }];
}

function brokenBeat(state: Supposing, id: ClueId): Beat {
  const reading = { ...readingOf(positionNow(state), id), isBroken: true };
  const { needs, cells, off } = reading;
  const picture = { ...pictureNow(state, reading), ...(needs > 0 && { around: cells }) };
  if (id !== MINES_LEFT) {
    const clue = clueName(state.start, reading);
    const sentence =
      needs < 0
        ? say('butTooMany', { clue, mines: -needs, others: off })
        : say('butTooFew', { clue, mines: needs, cells });
    return { sentence, picture };
  }
  const left = minesLeftTerms(state);
  const [sentence, tally] =
    needs < 0
      ? [say('butBoardHasTooMany', { mines: -needs }), { needs: [], room: left }]
      : [
          say('butNoRoom', { mines: needs, cells }),
          { needs: left, room: [{ of: 'group' as const, mines: cells.length }] },
        ];
  return { sentence, picture: { ...picture, tally: { ...tally, isComplete: true } } };
}

/** An argument with too many cases to follow is only summed up. */
function untoldBeats(before: Supposing, cell: Cell, isMine: boolean): Beat[] {
  const [state, supposition] = suppose(before, cell, !isMine);
  const broken = pictureNow(state).clues!.map((clue) => ({ ...clue, isBroken: true }));
  const clues = broken.map((clue) => clueName(state.start, clue));
  const sentence = say('eachWayFails', { clues });
  return [supposition, { sentence, picture: pictureNow(state, ...broken) }];
}
