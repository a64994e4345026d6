import type { Cell } from '../rules/field';
import type { Grade } from '../rules/grade';
import { messagesOf, type ClueName, type Message } from './message';
import type { PatternName } from './patterns';

type OfCell = { cell: Cell };
type OfCells = { cells: readonly Cell[] };
type OfClue = { clue: ClueName };
type OfClues = { clues: readonly ClueName[] };
type Mines = { mines: number };
/** How many of the clue's mines are known, and so are not among `mines`. */
type Found = { found: number };
/** The numbers that are added up. */
type Addends = { addends: readonly number[] };
/** Whether the sentence is about what would follow from a supposition. */
type Mood = { isSupposed: boolean };

/** The sentences of a step of one or two clues. */
export interface LocalMessages {
  emptyCell: OfCell & OfCells;
  emptyTotal: OfClue & OfCells;
  /** Its mines are at `others`. */
  fullClue: OfClue & Mines & OfCells & { others: readonly Cell[] };
  needsAllCells: OfClue & OfCells;
  needs: OfClue & Mines & Found;
  needsAllOtherCells: OfClue & OfCells;
  needsAmong: OfClue & Mines & Found & OfCells;
  hasThoseCells: OfClue & OfCells;
  thoseFillIt: Mines & OfCells;
  thoseHoldOnly: Mines & OfCells;
  sharedHoldOnly: OfClue & Mines & Found & OfCells;
  /** `cells` are mines, and `mines` more lie among `others`. */
  soMinesAndRest: Mines & OfCells & { others: readonly Cell[] };
  thatFills: OfClue & OfCells;
  pattern: OfCells & { name: PatternName; isReduced: boolean };
  soMines: OfCells;
  soSafe: OfCells;
}

/** The sentences of a `chain` or a `count`. */
export interface DeepMessages {
  minesLeft: Found & { all: number; left: number };
  tooManyCases: void;
  tryEachWay: OfClues;
  eachWayFails: OfCells & { isMine: boolean };
  suppose: OfCell & { isMine: boolean };
  supposeAlso: OfCell & { isMine: boolean };
  thenNeeds: OfClue & OfCells;
  thenFull: OfClue & OfCells;
  thenEveryCellNeeded: OfCells;
  thenNoMineLeft: OfCells;
  butTooMany: OfClue & Mines;
  butTooFew: OfClue & Mines;
  butBoardHasTooMany: Mines;
  butNoRoom: { left: number; room: number };
  caseFails: OfCell & { isMine: boolean };

  groupNeeds: OfClue & Mines & Found & OfCells & Mood;
  groupNeedsAtLeast: OfClue & Mines & OfCells & Mood;
  groupHoldsOnly: OfClue & Mines & OfCells & Mood;
  thatMakes: Addends;
  everyMineLeft: Addends;
  evenIfMines: OfCells & { needed: number; left: number };
  allInOneClue: OfClue & Mines & Found & OfCells;
  allMustBeThere: void;
  roomForJust: Addends & OfClues;
  wouldLeave: Mines;
  moreThanLeft: Addends & { left: number };
  restHoldsAtMost: OfCells;
  roomForOnly: Addends & { needed: number };
}

/** All that a hint in a game can say. */
export interface HintMessages extends LocalMessages, DeepMessages {
  lookAt: OfClues;
  lookAtCount: void;
  question: { rule: Grade };
  easyMinesFirst: void;
  eachNeedsAll: OfClues;
  soMarkedAreMines: OfCells & OfClues;
  mustGuess: void;
  safestCell: OfCell & { chance: number };
  allOpen: void;
  startAnywhere: void;
  inTheMiddle: OfCell;
  wrongFlag: OfCell;
  cluesShowWhy: void;
  takeFlagOff: void;

  offerDig: OfCells;
  offerFlagAndDig: OfCells;
  offerUnflag: OfCell;
  offerUnflagAndDig: OfCell;
  offerGuess: OfCell;
}

export type HintMessage = Message<HintMessages>;

export const say = messagesOf<HintMessages>();
