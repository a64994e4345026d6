import { createReadStream } from 'node:fs';
import { range } from '../lib/numbers';
import { Refusal } from '../lib/refusal';
import { explain } from '../mines/coach/explain';
import type { HintMessage } from '../mines/coach/hintMessages';
import { checkFileSize, readBoardOrPosition } from '../mines/formats/read';
import { rowsOf, type Board } from '../mines/rules/board';
import { cellAt, cellName, coordinates, type Cell } from '../mines/rules/field';
import type { Position } from '../mines/rules/position';
import { bbbvPartsOf } from '../mines/rules/bbbv';
import { assessBoard } from '../mines/solver/assess';
import { oddsOf } from '../mines/solver/odds/odds';
import { hintText } from '../mines/wording/hintText';
import { readArguments } from './arguments';
import { CommandError, expectedErrorText } from './commandError';
import { print } from './output';

const STANDARD_INPUT = '-';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read the file.',
};

/** Stops at the first file that it cannot answer, so that line N is always about file N. */
export async function analyze(args: string[]): Promise<void> {
  const { operands: files } = readArguments(args, []);
  if (files.length === 0)
    throw new CommandError('Name at least one file, as in: surefoot analyze FILE.');
  for (const file of files) {
    try {
      const read = readBoardOrPosition(await bytesOf(file));
      const answer = 'board' in read ? aboutBoard(read.board) : aboutPosition(read.position);
      await print(JSON.stringify(answer));
    } catch (error) {
      const cause = expectedErrorText(error);
      if (cause === undefined) throw error;
      throw new CommandError(`${file === STANDARD_INPUT ? 'Standard input' : file}: ${cause}`);
    }
  }
}

/** Reads in pieces, because a pipe does not tell its size and may never end. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    for await (const piece of stream as AsyncIterable<Buffer>) {
      size += piece.length;
      checkFileSize(size);
      pieces.push(piece);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw code
      ? new CommandError(READ_FAULTS[code] ?? `The file could not be read (${code}).`)
      : error;
  }
  return Buffer.concat(pieces);
}

function aboutBoard(board: Board): object {
  const { bbbv, openings } = bbbvPartsOf(board);
  return {
    rows: rowsOf(board),
    start: board.start === null ? null : coordinates(board, board.start),
    bbbv,
    openings: openings.length,
    grade: board.start === null ? null : assessBoard(board).grade,
  };
}

function aboutPosition(position: Position): object {
  const odds = oddsOf(position);
  const chanceAt = (cell: Cell): number | null =>
    position.cells[cell] >= 0 ? null : odds.probabilities[cell];
  const placesOf = (cells: readonly Cell[]): number[][] =>
    cells.map((cell) => coordinates(position, cell));
  const textOf = (message: HintMessage): string =>
    hintText(message, (cell) => cellName(position, cell));
  return {
    probabilities: range(position.height).map((y) =>
      range(position.width).map((x) => chanceAt(cellAt(position, x, y))),
    ),
    hint: explain(position).map(({ step: { rule, clues, safe, mines }, beats }) => ({
      rule,
      clues: placesOf(clues),
      safe: placesOf(safe),
      mines: placesOf(mines),
      text: beats.map(({ sentence }) => textOf(sentence)).join('\n'),
    })),
  };
}
