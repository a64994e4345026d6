import { attempt, Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import type { Position } from '../rules/position';
import { faultOfBoardlessLink, type BoardAt } from './appLinks';
import { readCommandOutput } from './commandOutput';
import { faultAt, isFilled, type Line } from './lines';
import { readLinks } from './links';
import { hexLinesOf, isInBytes, isMeantAsMbf, readMbfHex } from './mbfHex';
import { hasHiddenCell, headerOf, isPosition, readPosition } from './minePosition';
import { oneBoardOf, type BoardRead, type Mention } from './oneBoard';
import { refusal } from './refusals';
import { isAllCells, isPlain } from './symbols';
import { readTathamSave } from './tathamSave';
import { readTextGrid, type GridRead } from './textGrid';

export interface PositionRead {
  readonly position: Position;
}

type Grid = GridRead | Refusal | undefined;

/** Tells which format some lines are in, and reads them. Gives nothing if they are in none. */
export function readText(
  allLines: readonly Line[],
  boardAt?: BoardAt,
): BoardRead | PositionRead | undefined {
  const lines = allLines.filter(isFilled);
  const saved = readTathamSave(lines);
  if (saved) return { format: 'tathamSave', board: saved };

  const header = lines.find(headerOf);
  const body = header ? lines.filter(({ number }) => number > header.number) : [];
  if (header && isPosition(header, body) && !isRowOfGrid(header, allLines)) {
    return { position: readPosition(header, body) };
  }

  const output = readCommandOutput(lines);
  const mentions = [...(output ? [output] : []), ...readLinks(lines, boardAt)];
  const taken = new Set(mentions.flatMap((each) => each.lines.map(({ number }) => number)));
  const rest = allLines.filter(({ number }) => !taken.has(number));
  const grid = attempt(() => readGrid(rest, header));
  if (mentions.length > 0) return besideGrid(mentions, grid, rest);

  const hidden = lines.find((line) => hasHiddenCell(line) && /h/i.test(line.symbols));
  if (hidden && !header && !lines.some(isPlainRow)) {
    throw faultAt(hidden, 'positionNoHeader');
  }
  const read = hexOrGrid(lines, grid);
  if (read) return read;
  if (header) return { position: readPosition(header, body) };
  const fault = faultOfBoardlessLink(lines);
  if (fault) throw fault;
}

/** `1x2x1` is a header, but also a row of numbers with x for a mine. */
function isRowOfGrid(header: Line, lines: readonly Line[]): boolean {
  const grid = attempt(() => readTextGrid(lines));
  return grid !== undefined && !(grid instanceof Refusal) && grid.line.number <= header.number;
}

/** A grid, which must be as its header says if it has one. */
function readGrid(lines: readonly Line[], header?: Line): GridRead | undefined {
  if (!header || isRowOfGrid(header, lines)) return readTextGrid(lines);
  const above = lines.filter((line) => line.number < header.number && isAllCells(line));
  if (above.length > 1) throw faultAt(header, 'maybeSecondBoard');
  const grid = readTextGrid(lines.filter(({ number }) => number > header.number));
  if (!grid) return undefined;
  const found = [grid.board.width, grid.board.height, grid.board.mines.length].join('x');
  const stated = Object.values(headerOf(header)!).join('x');
  if (stated !== found) throw refusal('gridUnlikeHeader', { line: header.number, stated, found });
  return grid;
}

/** A link and a grid must be one board. Above a grid, a broken link is only a title. */
function besideGrid(mentions: readonly Mention[], grid: Grid, rest: readonly Line[]): BoardRead {
  if (grid instanceof Refusal) {
    if (rest.filter(isPlainRow).length > 1) throw grid;
  } else if (grid && grid.board.height > 1) {
    const sound = mentions.filter(({ board }) => !(board instanceof Refusal));
    return oneBoardOf([...sound, { format: 'textGrid', board: grid.board, lines: [grid.line] }]);
  }
  return oneBoardOf(mentions);
}

/** Digits can be the bytes of an MBF, or the cells of a grid. */
function hexOrGrid(lines: readonly Line[], grid: Grid): BoardRead | undefined {
  const hexLines = hexLinesOf(lines);
  const isGrid = grid !== undefined && !(grid instanceof Refusal);
  if (hexLines.length > 0) {
    const [first] = hexLines;
    const above = lines.filter(({ number }) => number < first.number).at(-1);
    const isAsWide = (line?: Line): boolean => line?.symbols.length === first.symbols.length;
    const hex = attempt((): Board => readMbfHex(hexLines));
    const isSure = isInBytes(hexLines) || lines.length === 1;
    const followsRow = !isSure && above && isAllCells(above) && isAsWide(above);
    if (hex instanceof Refusal) {
      const isBrokenGrid =
        !isSure && (followsRow || isAsWide(hexLines[1])) && lines.every(isAllCells);
      if (!isGrid && !isBrokenGrid && isMeantAsMbf(hexLines)) throw hex;
      // Other bytes in hex are no grid either.
      if (isInBytes(hexLines)) return undefined;
    } else if (!followsRow) {
      if (isGrid && !isSure) throw faultAt(first, 'gridOrHex');
      return { format: 'mbf', board: hex };
    }
  }
  if (grid instanceof Refusal) throw grid;
  return grid && { format: 'textGrid', board: grid.board };
}

/** Noughts alone could be a row of a position or hex too, so they are no evidence of a grid. */
function isPlainRow({ symbols }: Line): boolean {
  return isPlain(symbols) && /[^0]/.test(symbols);
}
