import { refusalsOf } from '../../lib/refusal';
import type { Size } from '../rules/field';

/** A line's number, from 1. */
export interface AtLine {
  readonly line: number;
}

/** The same for a format that may be binary, and then has no lines. */
interface MaybeAtLine {
  readonly line?: number;
}

interface Place {
  readonly x: number;
  readonly y: number;
}

/** The file's own text, which is not what belongs there. */
export interface WrongSymbol extends AtLine {
  readonly symbol: string;
}

/** A safe cell of a numbered grid, by name, and the count of mines that it does touch. */
interface WrongNumber extends AtLine {
  readonly cell: string;
  readonly mines: number;
}

interface TwoSymbols extends WrongSymbol {
  readonly other: string;
  readonly otherLine: number;
}

interface UnevenRow extends AtLine {
  readonly cells: number;
  /** The line that gives the width. */
  readonly otherLine: number;
  readonly width: number;
}

interface WrongLength extends AtLine, Size {
  readonly digits: number;
  readonly needed: number;
}

/** What is wrong with a file or a board in any format. */
export interface FileRefusals {
  fileTooLarge: { megabytes: number };
  emptyFile: void;
  unknownBinary: void;
  unknownText: void;
  replayFile: void;
  positionForBoard: void;
  sizeOutOfRange: MaybeAtLine & Size & { maxSide: number };
  secondBoard: AtLine;
  secondBoardInLine: AtLine;
  maybeSecondBoard: AtLine;
  startOutside: AtLine & Place;
  startOnMine: AtLine & Place;
  notPlainGrid: void;
}

/** Surefoot's own links and output. */
export interface LinkRefusals {
  codeIncomplete: void;
  codeDamaged: void;
  codeTooNew: void;
  puzzleUnwritable: void;
  seededLink: void;
  undatedDailyLink: AtLine;
  freePlayLink: AtLine;
  localGameLink: AtLine;
  otherGameLink: AtLine;
  screenLink: AtLine;
  foreignLink: AtLine;
  outputOfPosition: AtLine;
  outputOfPuzzle: AtLine;
  jsonCutOff: AtLine;
  jsonInvalid: AtLine;
  jsonStart: AtLine;
  jsonRows: AtLine;
}

/** Other programs' formats: Tatham's, PTTACG, MBF and positions. */
export interface ProgramRefusals {
  notHexDigit: WrongSymbol;
  layoutTooShort: WrongLength;
  layoutTooLong: WrongLength;
  layoutOverflows: AtLine;
  tathamParameters: AtLine;
  tathamNoLayout: AtLine;
  tathamMineCount: AtLine & { stated: number; found: number };
  tathamSaveIncomplete: AtLine & { key: string };
  tathamOtherGame: AtLine & { game: string };
  pttacgNoLayout: AtLine;
  pttacgSize: AtLine;
  notPttacgDigit: WrongSymbol;
  mbfCutOff: MaybeAtLine;
  mbfMineCount: MaybeAtLine & { stated: number; found: number };
  mbfMineOutside: MaybeAtLine & Place & Size & { mine: number };
  mbfMineTwice: MaybeAtLine & Place & { mine: number };
  mbfHalfByte: AtLine;
  positionNoHeader: AtLine;
  positionNoRoom: AtLine & Size & { mines: number };
  secondPosition: AtLine;
  notPositionCell: WrongSymbol;
  positionWidth: UnevenRow;
  positionHeight: AtLine & { stated: number; found: number };
}

/** Grids that people type, or copy from a sheet or a chat. */
export interface GridRefusals {
  notGridCell: WrongSymbol;
  undecodedCell: AtLine;
  unevenRow: UnevenRow;
  partlySeparated: AtLine;
  /** Both are written as a header is: `5x4x5`. */
  gridUnlikeHeader: AtLine & { stated: string; found: string };
  wrongNumber: WrongNumber & { number: number };
  symbolForNumber: WrongNumber & WrongSymbol;
  emptyForNumber: WrongNumber;
  twoMineSymbols: TwoSymbols;
  twoSafeSymbols: TwoSymbols;
  spaceOrCell: AtLine;
  marginOrColumn: AtLine;
  marginOrRow: AtLine;
  titleOrRow: AtLine;
  underlineOrMines: AtLine;
  underlineOrSafeCells: AtLine;
  gridOrHex: AtLine;
}

export type FormatRefusals = FileRefusals & LinkRefusals & ProgramRefusals & GridRefusals;

/** The codes whose values are just these. */
export type CodeWith<Values> = {
  [Code in keyof FormatRefusals]: [FormatRefusals[Code], Values] extends [
    Values,
    FormatRefusals[Code],
  ]
    ? Code
    : never;
}[keyof FormatRefusals];

export const refusal = refusalsOf<FormatRefusals>();
