import { range } from '../../../lib/numbers';
import { randomBelow, shuffled, type Random } from '../../../lib/random';
import { cellAt, cellCount, distance, type Cell, type Size } from '../../rules/field';
import { CLUE, MINED, SIZE_OF, UNKNOWN, type Spot } from '../knowledge';
import type { StartedBoard } from '../layout';
import type { Playthrough } from '../playthrough';
import type { Border } from './border';

/** Once the count of mines has strayed this far, every repair brings it back. */
const SLACK = 4;
const DRAWS = 6;
const PATCH_SIDE = 5;
const PATCH_MINES = 12;

/**
 * Adds or removes one mine where a playthrough is stuck, leaning towards `mineCount`. No mine is
 * carried to another part of the board, which would pile them up in the part that is solved last.
 */
export function repair(
  playthrough: Playthrough,
  border: Border,
  mineCount: number,
  random: Random,
): void {
  const { knowledge, mines } = playthrough;
  const { states, around } = knowledge;
  playthrough.workLeft -= 40 + states.length / 16;
  const stuck = border.spotsIn(CLUE);
  if (stuck.length === 0) return amend(playthrough, weakSpotInWall(playthrough, border, random));

  const adds = random() < 0.5 + (mineCount - playthrough.mineCount) / (2 * SLACK);
  const clue = pick(stuck, random);
  // A stuck clue has both mines and safe cells among its unknown neighbours, so this ends.
  for (;;) {
    const spot = clue + pick(around, random);
    if (states[spot] === UNKNOWN && mines[spot] !== Number(adds)) return amend(playthrough, spot);
  }
}

/** Brings the count of mines back to `mineCount`, anywhere but at the start. */
export function restoreCount(
  playthrough: Playthrough,
  mineCount: number,
  start: Cell,
  random: Random,
): void {
  const { knowledge, mines, numbers } = playthrough;
  const adds = playthrough.mineCount < mineCount;
  function draw(): Spot {
    for (;;) {
      const cell = randomBelow(random, cellCount(knowledge.size));
      const spot = knowledge.spotOf(cell);
      if (mines[spot] !== Number(adds) && !isAtStart(knowledge.size, cell, start)) return spot;
    }
  }
  while (playthrough.mineCount !== mineCount) {
    // Repairs tend to leave mines in clumps, which lowers 3BV. Taking the loneliest of a few
    // safe cells, or the most crowded of a few mines, makes up for that.
    const drawn = range(DRAWS)
      .map(draw)
      .sort((a, b) => numbers[a] - numbers[b]);
    playthrough.toggleMine(drawn[adds ? 0 : drawn.length - 1]);
  }
}

/** Moves a few mines into one corner. Sparse boards have next to no hard spots otherwise. */
export function huddle(playthrough: Playthrough, board: StartedBoard, random: Random): void {
  const { knowledge, mines } = playthrough;
  const left = pick([0, board.width - PATCH_SIDE], random);
  const top = pick([0, board.height - PATCH_SIDE], random);
  for (const mine of shuffled(board.mines, random).slice(0, PATCH_MINES)) {
    const x = left + randomBelow(random, PATCH_SIDE);
    const cell = cellAt(board, x, top + randomBelow(random, PATCH_SIDE));
    if (mines[knowledge.spotOf(cell)] || isAtStart(board, cell, board.start)) continue;
    playthrough.toggleMine(knowledge.spotOf(mine));
    playthrough.toggleMine(knowledge.spotOf(cell));
  }
}

function isAtStart(size: Size, cell: Cell, start: Cell): boolean {
  return distance(size, cell, start) < 2;
}

/** When found mines cut off all the safe cells that are left: one of those mines. */
function weakSpotInWall({ knowledge, numbers }: Playthrough, border: Border, random: Random): Spot {
  const { unknowns, needs } = knowledge;
  const wall = border.spotsIn(MINED);
  // A spot that shows no number needs minus the mines found around it, so the sum is the rest.
  const thin = wall.filter((spot) => SIZE_OF[unknowns[spot]] > numbers[spot] + needs[spot]);
  return pick(thin.length > 0 ? thin : wall, random);
}

/** Adds or removes a mine in mid-play, and corrects what the rules have been told. */
function amend(playthrough: Playthrough, spot: Spot): void {
  const { knowledge } = playthrough;
  const { states, needs, around } = knowledge;
  const wasFound = states[spot] === MINED;
  playthrough.toggleMine(spot);
  for (const step of around) {
    const next = spot + step;
    if (wasFound) needs[next]++;
    if (states[next] !== CLUE) continue;
    needs[next] += playthrough.mines[spot] ? 1 : -1;
    knowledge.changed.push(next);
  }
  if (!wasFound) return;
  knowledge.minesFound--;
  knowledge.reveal(spot, playthrough.numbers[spot]);
}

function pick(choices: ArrayLike<number>, random: Random): number {
  return choices[randomBelow(random, choices.length)];
}
