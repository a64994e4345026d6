import { range } from '../../lib/numbers';
import { mulberry32, randomBelow, shuffled, type Random } from '../../lib/random';
import { refusalsOf } from '../../lib/refusal';
import { numbersOf } from '../rules/board';
import { newGame, play, type Game } from '../rules/game';
import { USUAL_RULES } from '../rules/move';
import { coordinates, neighbours, type Cell, type Size } from '../rules/field';
import { HIDDEN, type Position } from '../rules/position';
import { findProof, type Proof } from '../solver/hint/proof';
import { hardestStep } from '../solver/hint/step';
import { oddsOf } from '../solver/odds/odds';
import { GUESS_MARGIN } from './analysis';
import { drillOn, positionWithFlags, type Exercise } from './exercise';
import { explainProof, type ExplainedStep } from './explain';
import { safestCells } from './guess';
import type { LessonId } from './lessonTable';
import { readingOf } from './picture';

export interface CoachRefusals {
  noDrill: void;
}

const refusal = refusalsOf<CoachRefusals>();

export interface DrillRequest {
  readonly lesson: LessonId;
  readonly seed: number;
}

/** The square boards that positions are cut from. */
export interface DrillBoards {
  readonly side: number;
  readonly fewestMines: number;
  readonly mostMines: number;
}

/** Small enough to take in at a glance, and for a finger to hit on any phone. */
const DRILL_BOARDS: DrillBoards = { side: 7, fewestMines: 8, mostMines: 12 };
/** Many times what the rarest pattern takes. It stops a search for a lesson that has no drills. */
const MAX_GAMES = 20_000;

/** A position from a generated game in which a lesson's idea is the easiest way on. */
export function drillFor({ lesson, seed }: DrillRequest): Exercise {
  const random = mulberry32(seed);
  return findDrill(lesson, DRILL_BOARDS, random, (game) => turned(game, randomBelow(random, 8)));
}

/** `choose` is offered each position that is found, and gives it back, perhaps turned, or declines. */
export function findDrill(
  lesson: LessonId,
  boards: DrillBoards,
  random: Random,
  choose: (game: Game) => Game | undefined,
): Exercise {
  // A board that lacks a pattern's numbers along a row is not worth playing through.
  const digits = lesson.replace(/\D/g, '');
  for (let games = 0; games < MAX_GAMES; games++) {
    const start = randomGame(boards, random);
    const found = start.numbers.join('').includes(digits) && playUntil(start, lesson);
    const game = found && choose(found);
    if (!game) continue;
    // Turning changes the reading order, and so perhaps which of two equal hints comes first.
    const position = positionWithFlags(game);
    const proof = findProof(position);
    if (stepTeaching(position, proof, lesson) !== 0) continue;
    const pattern = explainProof(position, proof).at(0)?.pattern?.cells;
    // A pattern is pointed out, so its own numbers have to be enough.
    if (pattern && proof.some(({ clues }) => clues.some((id) => !pattern.includes(id)))) continue;
    return drillOn(game, lesson === 'guessing', pattern);
  }
  throw refusal('noDrill');
}

function randomGame({ side, fewestMines, mostMines }: DrillBoards, random: Random): Game {
  const size = { width: side, height: side };
  const [start, ...others] = shuffled(range(side * side), random);
  const mineCount = fewestMines + randomBelow(random, mostMines - fewestMines + 1);
  const clear = neighbours(size, start);
  const mines = others.filter((cell) => !clear.includes(cell)).slice(0, mineCount);
  return newGame({ ...size, start, mines }, USUAL_RULES);
}

/** Plays by the hints, and stops where the next one would teach `lesson`. */
function playUntil(start: Game, lesson: LessonId): Game | undefined {
  let game = start;
  while (game.status === 'playing') {
    const position = positionWithFlags(game);
    const proof = findProof(position);
    const teaching = stepTeaching(position, proof, lesson);
    // The mines that lead up to that step are flagged, so that it is the very next one.
    for (const { mines, safe } of teaching < 0 ? proof : proof.slice(0, teaching)) {
      for (const cell of mines) game = play(game, { action: 'flag', cell });
      for (const cell of safe) game = play(game, { action: 'dig', cell });
    }
    if (teaching >= 0) return game;
    if (proof.length === 0) break;
  }
  return undefined;
}

/** Which of a proof's hardest steps teaches `lesson`, or -1. A guess is a step with no proof. */
function stepTeaching(position: Position, proof: Proof, lesson: LessonId): number {
  if (proof.length === 0) return lesson === 'guessing' && isWorthAGuess(position) ? 0 : -1;
  const { rule } = hardestStep(proof);
  return explainProof(position, proof).findIndex(
    (explained) => explained.step.rule === rule && teaches(explained, lesson),
  );
}

/** Whether a step is a plain case of a lesson's idea, which takes no later lesson to see. */
export function teaches(explained: ExplainedStep, lesson: LessonId): boolean {
  const { position, pattern } = explained;
  if (!pattern) return explained.lesson === lesson;
  const faced = pattern.cells.flatMap((id) => readingOf(position, id).cells);
  const isStraight = [0, 1].some(
    (axis) => new Set(faced.map((cell) => coordinates(position, cell)[axis])).size === 1,
  );
  return pattern.name === lesson && !pattern.isReduced && isStraight;
}

/** A guess is worth drilling if most cells are worse than the best. */
function isWorthAGuess(position: Position): boolean {
  const best = safestCells(position, oddsOf(position).probabilities, GUESS_MARGIN);
  return best.length * 2 < position.cells.filter((value) => value === HIDDEN).length;
}

/** Where a cell of a square board goes, in one of the eight ways to turn and mirror it. */
export function turnedCell(size: Size, cell: Cell, way: number): Cell {
  const side = size.width;
  const [x, y] = coordinates(size, cell).map((at, axis) =>
    way & (1 << axis) ? side - 1 - at : at,
  );
  return way & 4 ? x * side + y : y * side + x;
}

export function turned(game: Game, way: number): Game {
  const { width, height } = game.board;
  const moved = (cell: Cell): Cell => turnedCell(game.board, cell, way);
  const mines = game.board.mines.map(moved).sort((one, other) => one - other);
  const board = { width, height, mines, start: null };
  const covers = [...game.covers];
  game.covers.forEach((cover, cell) => (covers[moved(cell)] = cover));
  return { ...game, board, covers, numbers: numbersOf(board), changed: [] };
}
