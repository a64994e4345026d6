import * as v from 'valibot';
import type { Board } from '../rules/board';
import { cellCount, MAX_SIDE } from '../rules/grid';
import { ACTIONS, type GameRecord } from '../rules/move';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));
const date = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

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
  /** See `kindOf`. */
  kind: v.string(),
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
