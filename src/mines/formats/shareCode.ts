import type { Board } from '../rules/board';
import { cellCount, type Cell } from '../rules/field';
import { checkEnding, checksumOf, codeIn, fromDigits, toDigits, VERSION } from './codeDigits';
import { checkWritable } from './limits';
import { refusal } from './refusals';

// Links outlive versions of the app, so nothing here may ever change: see docs/formats.md.
const SIDES = 100;
/** A count of mines, or a start, is one of this many values. */
const COUNTS = SIDES * SIDES + 1;
const HEADER_DIGITS = 7;

export function encodeBoard(board: Board): string {
  const body = VERSION + boardDigits(board);
  return body + checksumOf(body);
}

export function decodeBoard(text: string): Board {
  return boardEnding(codeIn(text), VERSION.length);
}

export function boardDigits(board: Board): string {
  checkWritable(board);
  const { width, height, mines, start } = board;
  const size = (width - 1) * SIDES + height - 1;
  const header = (size * COUNTS + mines.length) * COUNTS + (start ?? -1) + 1;
  const isMine = new Set(mines);
  let rank = 0n;
  walkLayouts(cellCount(board), mines.length, (cell, layoutsIfSafe) => {
    if (isMine.has(cell)) rank += layoutsIfSafe;
    return isMine.has(cell);
  });
  const layout = toDigits(rank, layoutDigits(cellCount(board), mines.length));
  return toDigits(BigInt(header), HEADER_DIGITS) + layout;
}

/** Reads a code's board, which runs from `at` up to the checksum of the whole code. */
export function boardEnding(code: string, at: number): Board {
  const layoutAt = at + HEADER_DIGITS;
  if (code.length < layoutAt) throw refusal('codeIncomplete');

  const header = Number(fromDigits(code.slice(at, layoutAt)));
  const start = (header % COUNTS) - 1;
  const mineCount = Math.floor(header / COUNTS) % COUNTS;
  const size = Math.floor(header / COUNTS ** 2);
  const width = Math.floor(size / SIDES) + 1;
  const height = (size % SIDES) + 1;
  const cells = width * height;
  if (width > SIDES || mineCount > cells || start >= cells) throw refusal('codeDamaged');

  const checksumAt = layoutAt + layoutDigits(cells, mineCount);
  checkEnding(code, checksumAt);

  let rank = fromDigits(code.slice(layoutAt, checksumAt));
  const mines: Cell[] = [];
  walkLayouts(cells, mineCount, (cell, layoutsIfSafe) => {
    if (rank < layoutsIfSafe) return false;
    rank -= layoutsIfSafe;
    mines.push(cell);
    return true;
  });
  if (rank > 0n || mines.includes(start)) throw refusal('codeDamaged');
  return { width, height, mines, start: start < 0 ? null : start };
}

/**
 * A layout is written as its rank among all those with as many mines, so no code could be shorter.
 * At each cell, the layouts that leave it safe come before those that put a mine there.
 */
function walkLayouts(
  cells: number,
  mineCount: number,
  isMine: (cell: Cell, layoutsIfSafe: bigint) => boolean,
): void {
  let layouts = layoutCount(cells, mineCount);
  for (let cell = 0, minesLeft = mineCount; minesLeft > 0; cell++) {
    const layoutsIfSafe = (layouts * BigInt(cells - cell - minesLeft)) / BigInt(cells - cell);
    if (isMine(cell, layoutsIfSafe)) {
      layouts -= layoutsIfSafe;
      minesLeft--;
    } else {
      layouts = layoutsIfSafe;
    }
  }
}

function layoutCount(cells: number, mineCount: number): bigint {
  let count = 1n;
  for (let placed = 0; placed < mineCount; placed++) {
    count = (count * BigInt(cells - placed)) / BigInt(placed + 1);
  }
  return count;
}

function layoutDigits(cells: number, mineCount: number): number {
  return toDigits(layoutCount(cells, mineCount) - 1n, 0).length;
}
