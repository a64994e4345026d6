import { randomBelow, type Random } from '../../../lib/random';
import { CLUE, MINED, SIZE_OF, UNKNOWN, type Knowledge, type Spot } from '../knowledge';
import type { Playthrough } from '../playthrough';

/** A repair looks at this many stuck clues, and changes the one that needs the least change. */
const CANDIDATES = 4;

/**
 * Changes a board where its playthrough is stuck, so that it can go on. It adds mines if the board
 * has too few, and otherwise takes some away. The count thus stays near `mineCount` with no mine
 * being carried across the board, which would pile them up in the part that is solved last.
 */
export function repair(playthrough: Playthrough, mineCount: number, random: Random): void {
  const { knowledge, mines } = playthrough;
  const { states, unknowns, needs, around } = knowledge;
  const lacking = mineCount - playthrough.mineCount;
  const adds = lacking === 0 ? random() < 0.5 : lacking > 0;
  playthrough.work += states.length / 16;

  const stuck = bordering(knowledge, CLUE);
  if (stuck.length === 0) return openWall(playthrough, adds, random);

  let chosen = 0;
  let fewestChanges = Infinity;
  for (let tries = 0; tries < CANDIDATES; tries++) {
    const clue = pick(stuck, random);
    const changes = adds ? SIZE_OF[unknowns[clue]] - needs[clue] : needs[clue];
    if (changes >= fewestChanges) continue;
    chosen = clue;
    fewestChanges = changes;
  }
  // With its unknown neighbours all mines, or all safe, the clue settles them by itself.
  for (const step of around) {
    const spot = chosen + step;
    if (states[spot] === UNKNOWN && mines[spot] !== Number(adds)) amend(playthrough, spot);
  }
}

/** Mines cut off all the safe cells that are left: fills one of those, or breaches the wall. */
function openWall(playthrough: Playthrough, adds: boolean, random: Random): void {
  const { knowledge, mines } = playthrough;
  const { states, around } = knowledge;
  const cutOff: Spot[] = [];
  for (let spot = 0; spot < states.length; spot++) {
    if (states[spot] === UNKNOWN && !mines[spot]) cutOff.push(spot);
  }
  if (adds) return amend(playthrough, pick(cutOff, random));
  const wall = bordering(knowledge, MINED);
  const near = wall.filter((spot) =>
    around.some((step) => states[spot + step] === UNKNOWN && !mines[spot + step]),
  );
  amend(playthrough, pick(near.length > 0 ? near : wall, random));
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
    if (states[next] === CLUE) knowledge.reveal(next, playthrough.mines[spot] ? 1 : -1);
  }
  if (!wasFound) return;
  knowledge.minesFound--;
  knowledge.reveal(spot, playthrough.numbers[spot]);
}

/** The spots in some state that touch an unknown one. */
function bordering({ states, unknowns }: Knowledge, state: number): Spot[] {
  const spots: Spot[] = [];
  for (let spot = 0; spot < states.length; spot++) {
    if (unknowns[spot] !== 0 && states[spot] === state) spots.push(spot);
  }
  return spots;
}

function pick(spots: readonly Spot[], random: Random): Spot {
  return spots[randomBelow(random, spots.length)];
}
