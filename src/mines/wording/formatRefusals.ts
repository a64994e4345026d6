import { plural, t } from '@lingui/core/macro';
import { verbatim } from '../../i18n/intl';
import type { Wording } from '../../i18n/wording';
import type {
  FileRefusals,
  GridRefusals,
  LinkRefusals,
  ProgramRefusals,
} from '../formats/refusals';
import type { NothingToPlayRefusals } from '../modes/nothingToPlay';

// A count that can pass 999 is named, where `#` would group its digits: it is to be compared with
// the numbers in the file. One character of the file cannot be an escape, so needs no `verbatim`.

const FILES: Wording<FileRefusals> = {
  fileTooLarge: ({ megabytes }) =>
    t`This is over the limit of ${megabytes} MB, so it is too large to be a board.`,
  emptyFile: () => t`There is nothing to read: this is empty.`,
  unknownBinary: () => t`This is not a board, or not in a format that Surefoot reads.`,
  unknownText: () =>
    t`This is not a board: expected a Tatham ID, an MBF, a PTTACG link, a text grid or a position.`,
  replayFile: () =>
    t`This is a replay, not a board. Save its board from the program that recorded it.`,
  positionForBoard: () =>
    t`This is a position, which does not say where the mines are. Analyse it instead.`,
  sizeOutOfRange: ({ line, width, height, maxSide }) =>
    line
      ? t`Line ${line}: the board is ${width}×${height}, but the limits are 1×1 and ${maxSide}×${maxSide}.`
      : t`The board is ${width}×${height}, but the limits are 1×1 and ${maxSide}×${maxSide}.`,
  secondBoard: ({ line }) =>
    t`Line ${line}: this is a second board, and only one can be read at a time.`,
  secondBoardInLine: ({ line }) =>
    t`Line ${line}: this has a second board, and only one can be read at a time.`,
  maybeSecondBoard: ({ line }) =>
    t`Line ${line}: this may begin a second board, and only one can be read at a time.`,
  startOutside: ({ line, x, y }) => t`Line ${line}: the start, ${x},${y}, is outside the board.`,
  startOnMine: ({ line, x, y }) => t`Line ${line}: the start, ${x},${y}, is on a mine.`,
  notPlainGrid: () =>
    t`This board cannot be shared or exported: no format holds hexagons, holes, blank cells or totals.`,
};

const LINKS: Wording<LinkRefusals> = {
  codeIncomplete: () => t`This link is incomplete: its end has been cut off. Ask for it again.`,
  codeDamaged: () => t`This link is damaged: it does not hold a board. Ask for it again.`,
  codeTooNew: () => t`This link comes from a newer version of Surefoot. Update the app to open it.`,
  puzzleUnwritable: () => t`This board does not fit in a link to a puzzle.`,
  seededLink: () => t`This link names a level or a Daily. Open it, then use Share board.`,
  undatedDailyLink: ({ line }) =>
    t`Line ${line}: this link to the Daily has no date, so its board changes every day.`,
  freePlayLink: ({ line }) =>
    t`Line ${line}: this link deals a new board each time, so use Share board.`,
  localGameLink: ({ line }) =>
    t`Line ${line}: this link is to a game on one device, and holds no board.`,
  otherGameLink: ({ line }) =>
    t`Line ${line}: this link is to another game, and holds no board of Mines.`,
  screenLink: ({ line }) => t`Line ${line}: this link is to a screen, and holds no board.`,
  foreignLink: ({ line }) => t`Line ${line}: this link holds no board.`,
  outputOfPosition: ({ line }) =>
    t`Line ${line}: this is the analysis of a position, which does not say where the mines are.`,
  outputOfPuzzle: ({ line }) =>
    t`Line ${line}: this is a puzzle, which has clues that a plain board cannot hold.`,
  jsonCutOff: ({ line }) => t`Line ${line}: this JSON is cut off before its end.`,
  jsonInvalid: ({ line }) => t`Line ${line}: this is not valid JSON.`,
  jsonStart: ({ line }) => t`Line ${line}: “start” must be [x, y] or null.`,
  jsonRows: ({ line }) => t`Line ${line}: “rows” must be rows of * and . that are all as long.`,
};

const PROGRAMS: Wording<ProgramRefusals> = {
  notHexDigit: ({ line, symbol }) => t`Line ${line}: “${symbol}” is not a hex digit.`,
  layoutTooShort: ({ line, digits, width, height, needed }) =>
    plural(digits, {
      one: `Line ${line}: the layout is incomplete: it has ${digits} digit, and a ${width}×${height} board needs ${needed}.`,
      other: `Line ${line}: the layout is incomplete: it has ${digits} digits, and a ${width}×${height} board needs ${needed}.`,
    }),
  layoutTooLong: ({ line, digits, width, height, needed }) =>
    plural(digits, {
      one: `Line ${line}: the layout is too long: it has ${digits} digit, and a ${width}×${height} board needs ${needed}.`,
      other: `Line ${line}: the layout is too long: it has ${digits} digits, and a ${width}×${height} board needs ${needed}.`,
    }),
  layoutOverflows: ({ line }) => t`Line ${line}: the last digit puts a mine outside the board.`,
  tathamParameters: ({ line }) =>
    t`Line ${line}: the ID’s parameters are not a size such as 9x9n10.`,
  tathamNoLayout: ({ line }) =>
    t`Line ${line}: this ID holds no layout yet: click once in Mines, then copy it again.`,
  tathamMineCount: ({ line, stated, found }) =>
    plural(stated, {
      one: `Line ${line}: the ID says ${stated} mine, but its layout has ${found}.`,
      other: `Line ${line}: the ID says ${stated} mines, but its layout has ${found}.`,
    }),
  tathamSaveIncomplete: ({ line, key }) =>
    t`Line ${line}: this save file is incomplete: it has no ${key} line.`,
  tathamOtherGame({ line, game }) {
    const name = verbatim(game);
    return t`Line ${line}: this is a saved game of “${name}”, not of Mines.`;
  },
  pttacgNoLayout: ({ line }) => t`Line ${line}: the link is incomplete: it has no “m=” part.`,
  pttacgSize: ({ line }) => t`Line ${line}: the link’s “b=” part is not a size.`,
  notPttacgDigit: ({ line, symbol }) =>
    t`Line ${line}: “${symbol}” is not a digit of a PTTACG link (0 to 9, a to v).`,
  mbfCutOff: ({ line }) =>
    line
      ? t`Line ${line}: the MBF is cut off within its header.`
      : t`The MBF is cut off within its header.`,
  mbfMineCount: ({ line, stated, found }) =>
    line
      ? plural(stated, {
          one: `Line ${line}: the MBF’s count says ${stated} mine, but it has the bytes for ${found}.`,
          other: `Line ${line}: the MBF’s count says ${stated} mines, but it has the bytes for ${found}.`,
        })
      : plural(stated, {
          one: `The MBF’s count says ${stated} mine, but it has the bytes for ${found}.`,
          other: `The MBF’s count says ${stated} mines, but it has the bytes for ${found}.`,
        }),
  mbfMineOutside: ({ line, mine, x, y, width, height }) =>
    line
      ? t`Line ${line}: mine ${mine}, at ${x},${y}, is outside the ${width}×${height} board.`
      : t`Mine ${mine}, at ${x},${y}, is outside the ${width}×${height} board.`,
  mbfMineTwice: ({ line, mine, x, y }) =>
    line
      ? t`Line ${line}: mine ${mine}, at ${x},${y}, is listed twice.`
      : t`Mine ${mine}, at ${x},${y}, is listed twice.`,
  mbfHalfByte: ({ line }) =>
    t`Line ${line}: a hex digit is missing, as each byte of an MBF needs two.`,
  positionNoHeader: ({ line }) =>
    t`Line ${line}: a position needs a line such as 9x9x10 above its rows.`,
  positionNoRoom: ({ line, width, height, mines }) =>
    plural(mines, {
      one: `Line ${line}: a ${width}×${height} board has no room for ${mines} mine.`,
      other: `Line ${line}: a ${width}×${height} board has no room for ${mines} mines.`,
    }),
  secondPosition: ({ line }) =>
    t`Line ${line}: this is a second position, and only one can be read at a time.`,
  notPositionCell: ({ line, symbol }) =>
    t`Line ${line}: “${symbol}” is not a cell of a position (0 to 8, H, F, ? or M).`,
  positionWidth: ({ line, cells, otherLine, width }) =>
    plural(cells, {
      one: `Line ${line}: this row has ${cells} cell, but line ${otherLine} says ${width}.`,
      other: `Line ${line}: this row has ${cells} cells, but line ${otherLine} says ${width}.`,
    }),
  positionHeight: ({ line, stated, found }) =>
    plural(stated, {
      one: `Line ${line}: this says # row, but the file has ${found}.`,
      other: `Line ${line}: this says # rows, but the file has ${found}.`,
    }),
};

const GRIDS: Wording<GridRefusals> = {
  notGridCell: ({ line, symbol }) =>
    t`Line ${line}: “${symbol}” is not a mine (such as *), a safe cell (such as .) or a number.`,
  undecodedCell: ({ line }) =>
    t`Line ${line}: a character here cannot be decoded, so save the file as UTF-8.`,
  unevenRow: ({ line, cells, otherLine, width }) =>
    plural(cells, {
      one: `Line ${line}: this row has ${cells} cell, but the one on line ${otherLine} has ${width}.`,
      other: `Line ${line}: this row has ${cells} cells, but the one on line ${otherLine} has ${width}.`,
    }),
  partlySeparated: ({ line }) =>
    t`Line ${line}: only some of these cells are set apart, so separate them all or none.`,
  gridUnlikeHeader: ({ line, stated, found }) =>
    t`Line ${line}: this says ${stated}, but the grid is ${found}.`,
  wrongNumber: ({ line, number, cell, mines }) =>
    plural(mines, {
      one: `Line ${line}: the ${number} at ${cell} touches # mine.`,
      other: `Line ${line}: the ${number} at ${cell} touches # mines.`,
    }),
  symbolForNumber: ({ line, symbol, cell, mines }) =>
    plural(mines, {
      one: `Line ${line}: the “${symbol}” at ${cell} touches # mine.`,
      other: `Line ${line}: the “${symbol}” at ${cell} touches # mines.`,
    }),
  emptyForNumber: ({ line, cell, mines }) =>
    plural(mines, {
      one: `Line ${line}: the empty cell at ${cell} touches # mine.`,
      other: `Line ${line}: the empty cell at ${cell} touches # mines.`,
    }),
  twoMineSymbols: ({ line, symbol, other, otherLine }) =>
    t`Line ${line}: “${symbol}” and “${other}” on line ${otherLine} could both be a mine, so use one symbol for mines and one for safe cells.`,
  twoSafeSymbols: ({ line, symbol, other, otherLine }) =>
    t`Line ${line}: “${symbol}” and “${other}” on line ${otherLine} could both be a safe cell, so use one symbol for mines and one for safe cells.`,
  spaceOrCell: ({ line }) =>
    t`Line ${line}: a space could be a cell or a separator, so write each safe cell as a dot.`,
  marginOrColumn: ({ line }) =>
    t`Line ${line}: the empty column at the edge could be safe cells or a margin, so write each safe cell as a dot.`,
  marginOrRow: ({ line }) =>
    t`Line ${line}: this empty row could be safe cells or a margin, so write each safe cell as a dot.`,
  titleOrRow: ({ line }) =>
    t`Line ${line}: this could be a title or a row, so remove it or the blank line under it.`,
  underlineOrMines: ({ line }) =>
    t`Line ${line}: this could be an underline or a row of mines, so remove it or the title above it.`,
  underlineOrSafeCells: ({ line }) =>
    t`Line ${line}: this could be an underline or a row of safe cells, so remove it or the title above it.`,
  gridOrHex: ({ line }) =>
    t`Line ${line}: this could be a grid or an MBF in hex, so put a space between its cells or its bytes.`,
};

const NOTHING_TO_PLAY: Wording<NothingToPlayRefusals> = {
  boardAllMines: () => t`This board has nothing to play: it has no safe cell.`,
  boardWithoutMines: () => t`This board has nothing to play: it has no mines.`,
  boardClearedByStart: () => t`This board has nothing to play: its start clears the whole board.`,
};

export const FORMAT_REFUSALS = { ...FILES, ...LINKS, ...PROGRAMS, ...GRIDS, ...NOTHING_TO_PLAY };
