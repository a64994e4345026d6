import * as v from 'valibot';
import { isRealDate } from '../../lib/dates';
import type { Board } from '../rules/board';
import { cellCount, MAX_SIDE } from '../rules/field';
import { ACTIONS, type GameRecord } from '../rules/move';
import { LEVELS } from './levels';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));
const date = v.pipe(v.string(), v.check(isDate));

/** A log has very many dates, so only a day that some month lacks is looked up in the calendar. */
function isDate(text: string): boolean {
  return /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/.test(text) || isRealDate(text);
}

/** Whether `kindOf` gives this for some game that can be played. */
export function isKind(kind: string): boolean {
  if (kind.startsWith('daily/')) return isDate(kind.slice('daily/'.length));
  const level = /^level\/([1-9]\d*)$/.exec(kind);
  if (level) return Number(level[1]) <= LEVELS.length;
  const shape = /^(?:free|classic)\/([1-9]\d*)x([1-9]\d*)\/([1-9]\d*)$/.exec(kind);
  if (!shape) return kind === 'board' || kind === 'practice';
  const [, width, height, mineCount] = shape.map(Number);
  return Math.max(width, height) <= MAX_SIDE && mineCount < width * height;
}

function isSound(board: Board): boolean {
  const { mines, start } = board;
  const ascending = mines.every((mine, index) => mine < (mines[index + 1] ?? cellCount(board)));
  return ascending && (start === null || (start < cellCount(board) && !mines.includes(start)));
}

export const gameRecordSchema: v.GenericSchema<GameRecord> = v.pipe(
  v.object({
    board: v.object({ width: side, height: side, mines: v.array(count), start: v.nullable(count) }),
    rules: v.object({
      lives: v.pipe(count, v.minValue(1)),
      noGuess: v.boolean(),
      winByFlags: v.boolean(),
    }),
    moves: v.array(v.object({ action: v.picklist(ACTIONS), cell: count, at: count })),
  }),
  v.check(
    ({ board, moves }) => isSound(board) && moves.every(({ cell }) => cell < cellCount(board)),
  ),
);

/** A game in progress. */
export const saveSchema = v.object({
  id: v.string(),
  record: gameRecordSchema,
  /** The clock when it was last saved, which is later than the last move after a pause. */
  elapsed: count,
  /** The local date of the first move. */
  startedOn: v.nullable(date),
  /** Whether the player has seen this board before. */
  retried: v.boolean(),
});

export type Save = v.InferOutput<typeof saveSchema>;

/** A finished game, as the log keeps it. Its board and moves are stored apart, under the same id. */
export const resultSchema = v.object({
  id: v.string(),
  endedAt: count,
  kind: v.pipe(v.string(), v.check(isKind)),
  /** `flagged` is a win by flagging every mine; `abandoned` is a game given up after a move. */
  outcome: v.picklist(['cleared', 'flagged', 'lost', 'abandoned']),
  /** The local dates of the first move and of the end. */
  startedOn: date,
  endedOn: date,
  /** Milliseconds on the game's clock. */
  time: count,
  stars: v.pipe(count, v.maxValue(3)),
  /** The whole board's 3BV, and the part of it that the player cleared. */
  bbbv: count,
  bbbvCleared: count,
  /** Digs, marks and chords, wasted ones included. */
  actions: count,
  hints: count,
  livesLost: count,
  retried: v.boolean(),
});

export type Result = v.InferOutput<typeof resultSchema>;

export function isWin({ outcome }: Result): boolean {
  return outcome === 'cleared' || outcome === 'flagged';
}
