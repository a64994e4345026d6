import { range } from '../../../lib/numbers';
import { pick, randomBelow, shuffled, type Random } from '../../../lib/random';
import { cellAt, neighbours, type Cell, type Field } from '../../rules/field';
import { listAt } from '../clueGraph';
import { CLUE, MINED, UNKNOWN } from '../knowledge';
import type { StartedBoard } from '../layout';
import type { Playthrough } from '../playthrough';
import type { Border } from './border';

/** Once the count of mines has strayed this far, every repair brings it back. */
const SLACK = 4;
const DRAWS = 6;
const CORNER_SIDE = 5;
const CORNER_MINES = 12;

/**
 * Adds or removes one mine where a playthrough is stuck, leaning towards `mineCount`. No mine is
 * carried to another part of the board, which would pile them up in the part that is solved last.
 * Gives false if holes cut off all the cells that are left, which no repair can help.
 */
export function repair(
  playthrough: Playthrough,
  border: Border,
  mineCount: number,
  random: Random,
): boolean {
  const { knowledge, mines } = playthrough;
  const { states, graph } = knowledge;
  playthrough.budgetLeft -= 40 + states.length / 16;
  const stuck = border.cellsIn(CLUE);
  if (stuck.length === 0) return breachWall(playthrough, border.cellsIn(MINED), random);

  const adds = random() < 0.5 + (mineCount - playthrough.mineCount) / (2 * SLACK);
  const around = listAt(graph.cellsOfClue, pick(stuck, random));
  // A stuck clue has both mines and safe cells among its unknown cells, so this ends.
  let cell = pick(around, random);
  while (states[cell] !== UNKNOWN || mines[cell] === Number(adds)) cell = pick(around, random);
  toggleInPlay(playthrough, cell);
  return true;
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
  const barred = barredCells(knowledge.graph.field, start);
  function draw(): Cell {
    for (;;) {
      const cell = randomBelow(random, mines.length);
      if (mines[cell] !== Number(adds) && !barred.has(cell)) return cell;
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

/** Moves a few mines into one corner. Sparse boards seldom need a hard rule otherwise. */
export function gatherInCorner(
  playthrough: Playthrough,
  board: StartedBoard,
  random: Random,
): void {
  const side = Math.min(CORNER_SIDE, board.width, board.height);
  const left = pick([0, board.width - side], random);
  const top = pick([0, board.height - side], random);
  const barred = barredCells(board, board.start);
  for (const mine of shuffled(board.mines, random).slice(0, CORNER_MINES)) {
    const cell = cellAt(board, left + randomBelow(random, side), top + randomBelow(random, side));
    if (playthrough.mines[cell] || barred.has(cell)) continue;
    playthrough.toggleMine(mine);
    playthrough.toggleMine(cell);
  }
}

/** The places that never get a mine. */
function barredCells(field: Field, start: Cell): Set<Cell> {
  return new Set([start, ...neighbours(field, start), ...(field.holes ?? [])]);
}

/** When found mines cut off all the safe cells that are left: removes one of those mines. */
function breachWall(playthrough: Playthrough, wall: readonly Cell[], random: Random): boolean {
  if (wall.length === 0) return false;
  const { unknowns, needs } = playthrough.knowledge;
  // A cell that shows no number needs minus the mines found around it, so the sum is the rest.
  const thin = wall.filter((cell) => unknowns[cell] > playthrough.numbers[cell] + needs[cell]);
  toggleInPlay(playthrough, pick(thin.length > 0 ? thin : wall, random));
  return true;
}

/** Adds or removes a mine in mid-play, and corrects what the rules have been told. */
function toggleInPlay(playthrough: Playthrough, cell: Cell): void {
  const { knowledge } = playthrough;
  const { states, needs, graph } = knowledge;
  const wasFound = states[cell] === MINED;
  playthrough.toggleMine(cell);
  for (const clue of listAt(graph.cluesOfCell, cell)) {
    if (wasFound) needs[clue]++;
    if (states[clue] !== CLUE) continue;
    needs[clue] += playthrough.mines[cell] ? 1 : -1;
    knowledge.changed.push(clue);
  }
  if (!wasFound) return;
  knowledge.minesFound--;
  knowledge.read(cell, playthrough.numbers[cell]);
}
