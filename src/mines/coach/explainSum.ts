import type { Cell } from '../rules/field';
import { MINES_LEFT } from '../solver/clues';
import { without } from '../solver/hint/remainingClues';
import type { Bound, Sum } from '../solver/hint/sum';
import type { Beat } from './beat';
import { aboutGroup, needsBeat } from './explainSingle';
import { say, type HintMessages } from './hintMessages';
import { clueName } from './message';
import { groupOf, INKS, readingOf, sumOf } from './picture';
import type { Group, Ink, Picture, Reading, Tally, Term } from './picture';
import { minesLeftTerms, pictureNow, positionNow, type Supposing } from './supposing';

/** One group of a sum, and the side that it counts on once it does. Cells that no clue limits have no reading. */
interface Entry {
  readonly side?: 'needs' | 'room';
  readonly group: Group;
  readonly reading?: Reading;
}

/** A sum that leaves no mine to spare for `safe`. */
export function explainExactSum(state: Supposing, sum: Sum, safe: readonly Cell[]): Beat[] {
  // Nothing is supposed, so a clue need not be in the picture before its turn.
  const { beats, picture, sides } = addUp({ ...state, clues: [] }, sum);
  const limits = sum.limits.map(({ clue }) => clue);
  const sentence = !limits.some(({ id }) => id === MINES_LEFT)
    ? say('justEnoughRoom', {
        clues: limits.map(({ id }) => clueName(state.start, { id })),
        cells: safe,
        ...sides,
      })
    : sum.needs.length > 0
      ? say('everyMineLeft', { cells: safe, ...sides })
      : say('noMineLeft', { cells: safe });
  return [...beats, { sentence, picture: { ...picture, safe } }];
}

/** A sum that shows a supposition to be impossible. */
export function explainFailedSum(state: Supposing, sum: Sum): Beat[] {
  const { beats, picture, sides } = addUp(state, sum);
  const sentence = say(sum.limits.some(isCount) ? 'moreThanLeft' : 'tooLittleRoom', sides);
  return [...beats, { sentence, picture }];
}

function isCount({ clue }: Bound): boolean {
  return clue.id === MINES_LEFT;
}

/** A beat for each group, with the sum so far, and the picture in which the two sides are compared. */
function addUp(
  state: Supposing,
  { needs, limits, rest }: Sum,
): { beats: Beat[]; picture: Picture; sides: HintMessages['tooLittleRoom'] } {
  const position = positionNow(state);
  const isSupposed = state.supposed.length > 0;
  const left = minesLeftTerms(state);
  const start = { needs: needs.some(isCount) ? left : [], room: limits.some(isCount) ? left : [] };
  const entries: Entry[] = [];
  const beats: Beat[] = [];
  const nextInk = (): Ink => INKS[entries.length % INKS.length];
  const picture = (): Picture => sumPicture(state, start, entries);

  for (const { clue, cells, mines } of needs.filter((bound) => !isCount(bound))) {
    const reading = readingOf(position, clue.id, nextInk());
    const shared = without(reading.cells, cells);
    // A clue that shares cells with an earlier group adds only what is left when those are mines.
    const side = shared.length > 0 ? undefined : 'needs';
    entries.push({ side, reading, group: groupOf(reading) });
    beats.push(needsBeat(position, reading, picture(), isSupposed));
    if (side) continue;
    const group: Group = { cells, mines, bound: 'atLeast', ink: reading.ink };
    entries.splice(-1, 1, { side: 'needs', reading, group });
    const sentence = say('needsAtLeast', { group, mines, others: shared });
    beats.push({ sentence, picture: picture() });
  }
  for (const { clue, cells } of limits.filter((bound) => !isCount(bound))) {
    // An exact sum goes on to free the clue's other cells. One that fails has no use for them.
    const reading = { ...readingOf(position, clue.id, nextInk()), ...(isSupposed && { cells }) };
    entries.push({ side: 'room', reading, group: { ...groupOf(reading), bound: 'atMost' } });
    const sentence = say('allowsOnly', { ...aboutGroup(position, reading), isSupposed });
    beats.push({ sentence, picture: picture() });
  }
  if (rest.length > 0) {
    const group: Group = { cells: rest, mines: rest.length, bound: 'atMost', ink: nextInk() };
    entries.push({ side: 'room', group });
    beats.push({ sentence: say('restHoldsAtMost', { group }), picture: picture() });
  }

  const last = picture();
  const tally = { ...last.tally!, isComplete: true };
  const addends = (terms: readonly Term[]): number[] =>
    terms[0]?.of === 'board' ? [sumOf(terms)] : terms.map(({ mines }) => mines);
  const sides = { needs: addends(tally.needs), room: addends(tally.room) };
  return { beats, picture: { ...last, tally }, sides };
}

/** There are only so many inks, so the oldest group gives its own up to a new one. */
function sumPicture(state: Supposing, start: Tally, entries: readonly Entry[]): Picture {
  const inked = entries.map((entry, index): Entry => {
    if (index >= entries.length - INKS.length) return entry;
    const { side, group, reading } = entry;
    const plain = { ink: undefined };
    return { side, group: { ...group, ...plain }, reading: reading && { ...reading, ...plain } };
  });
  const termsOn = (side: 'needs' | 'room'): Term[] => [
    ...start[side],
    ...inked
      .filter((entry) => entry.side === side)
      .map(({ group: { mines, ink } }): Term => ({ of: 'group', mines, ink })),
  ];
  return {
    ...pictureNow(state, ...inked.flatMap(({ reading }) => reading ?? [])),
    groups: inked.map(({ group }) => group),
    tally: { needs: termsOn('needs'), room: termsOn('room') },
  };
}
