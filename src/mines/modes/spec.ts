import type { Phrase } from '../../lib/phrase';
import type { Random } from '../../lib/random';
import type { Terrain } from '../../lib/terrain';
import type { EndlessRequest, Region } from '../puzzles/regions';
import type { Board } from '../rules/board';
import type { Game } from '../rules/game';
import type { Grade } from '../rules/grade';
import { USUAL_RULES, type GameRecord, type Rules } from '../rules/move';
import type { Assessment } from '../solver/assess';
import type { BoardRequest } from './freeBoards';
import type { Level } from './levels';
import type { Progress, Result } from './records';

/** All that there is to know about one way to play. `Mode` is what one of its addresses asks for. */
export interface ModeSpec<Mode extends { readonly type: string }> {
  /** Also the first part of its results' kinds. */
  readonly type: Mode['type'];

  /** What an address asks for, if it is one of this mode's. The values are not yet checked. */
  modeAt(path: string, today: string): Mode | undefined;
  /** Without its `#`. It is also the key of the game in progress. */
  addressOf(mode: Mode): string;
  /** Throws a refusal if the address names no game. */
  check?(mode: Mode, today: string): void;
  /** What the player must do first, if anything. */
  lockOf?(mode: Mode, progress: Progress): Lock | undefined;

  deal(mode: Mode, dealer: Dealer): Promise<GameRecord>;
  /** The board of an address that names one by its seed. */
  seededBoard?(mode: Mode, makers: Pick<BoardMakers, 'levelBoard' | 'dailyBoard'>): Board;
  /**
   * Each game has a new board. Unless that is a puzzle, it follows the setting to win by flags
   * until its first move.
   */
  readonly isFreePlay?: boolean;
  /** Its boards are slow to make, so the next is dealt while this one is played. */
  readonly isDealtAhead?: boolean;
  /** How many of the record's moves were dealt with it, and not made by the player. */
  dealtMoves?(mode: Mode): number;
  /** Once it has been won, its address shows that win, unless another attempt is under way. */
  readonly opensOnWin?: boolean;
  /** Whether it can be played against its kept win. */
  readonly racesBest?: boolean;
  /** The race code of the run that it is played against. */
  readonly rivalOf?: (mode: Mode) => string;
  readonly hints: number;

  title(mode: Mode, today: string): Phrase;
  /** Stands beside the title. */
  caption?(mode: Mode, rules?: Pick<Rules, 'relaxed'>): Phrase[];
  /** Lines for home's card. A puzzle has one, which tells its region's idea. */
  description?(mode: Mode, rules?: Pick<Rules, 'relaxed'>): Phrase[];
  /** The place that it is played in, if it has one of its own. */
  terrain?(mode: Mode): Terrain;
  /** For a puzzle: the region whose idea it has. */
  region?(mode: Mode): Region;
  /** Whether a newcomer is guided through it. */
  isGuided?(mode: Mode): boolean;
  /** The kind of reasoning that it offers to show, as being new to this player. */
  newIdea?(mode: Mode, progress: Progress): Grade | undefined;

  /** What its result is filed under, such as `level/7`. */
  kindOf(mode: Mode): string;
  stars?(game: Game, time: number): boolean[];
  /** What a result sheet says beyond the figures. `progress` includes the result; `before` does not. */
  afterword?(
    mode: Mode,
    result: Result,
    progress: Progress,
    today: string,
    before?: Progress,
  ): Afterword;
  readonly log: LogSpec;
}

/** How a mode's finished games are counted. The log knows a game only by its result's kind. */
export interface LogSpec {
  /** Whether `kindOf` gives this for some game that can be played. */
  isKind(kind: string): boolean;
  /** The games that the statistics compare it with. By default, all those of its mode. */
  groupOf?(kind: string): string;
  groupName(group: string): Phrase;
  /** What sets it apart in its group. */
  gameName?(kind: string): Phrase;
  /** Where its board can be played again, if that has an address of its own. */
  addressOf?(kind: string): string;
  /** The race code of the run that it was played against. */
  readonly rivalOf?: (kind: string) => string;
  /** For a game that is no puzzle, and has a place of its own. */
  terrainOf?(kind: string): Terrain;
  /** For puzzles whose kind tells their region. */
  regionOf?(kind: string): Region;
  /** Its games begin with another game's moves, which the coach must not count twice. */
  readonly repeatsMoves?: boolean;

  /** Which wins can set a record. A first attempt must also have had no hint. */
  readonly records: 'every win' | 'first attempt' | 'none';
  /** The record that such a win competes for. By default, each kind has its own. */
  recordOf?(kind: string): string;
  /** For a mode in which a kind is one board, so that only its earliest game is a first attempt. */
  readonly firstAttempts?: {
    isTried(kind: string, progress: Progress): boolean;
    bestTime(progress: Progress): number;
  };

  /** Whether progress remembers that a kind has been won with the seal. */
  readonly keepsSeal?: boolean;
  /** Of a kind's results, the one with the lowest rank stands for its board. See `keptWins`. */
  rankToKeep?(result: Result): number | undefined;
  /** Whether a loss keeps the other mines hidden. */
  hidesMines?(kind: string, progress: Progress): boolean;

  /** Counts a result in a copy of the progress. The order of results must make no difference. */
  addTo?(progress: Progress, result: Result): void;
  /** What copied progress must keep the result for, besides a record. See `GameSchema.feats`. */
  feats?(result: Result): Record<string, number>;
}

export interface Lock {
  readonly title: Phrase;
  readonly reason: Phrase;
  readonly wayOn: { readonly label: Phrase; readonly address: string };
}

export interface Afterword {
  /** The address to go on to. */
  readonly next?: string;
  /** The place that this win has finished. Its moment is shown first, and leads on from there. */
  readonly moment?: Terrain;
  readonly remark?: Phrase;
  /** A line about the result, and the first of those to send to a friend with the game's link. */
  readonly share?: {
    readonly heading: Phrase;
    readonly note?: Phrase;
    readonly text: Phrase;
    /** A clear that came after its date. */
    readonly isLate: boolean;
  };
}

/** The slow jobs, which a screen gives to the worker. Some wait there for their code. */
interface BoardMakers {
  readonly levelBoard: (level: Level) => Board;
  readonly dailyBoard: (date: string) => Board;
  readonly freeBoard: (request: BoardRequest) => Promise<Board>;
  readonly assessBoard: (board: Board) => Promise<Assessment>;
}

/** The jobs of the worker that makes puzzles. */
export type PuzzleMakers = {
  readonly trail: (number: number) => Board;
  readonly daily: (date: string) => Board;
  readonly endless: (request: EndlessRequest) => Board;
  /** Refuses a puzzle from elsewhere that cannot be played. */
  readonly checked: (board: Board) => Board;
};

/** All that dealing needs from outside. */
export interface Dealer {
  ask<Job extends keyof BoardMakers>(
    job: Job,
    input: Parameters<BoardMakers[Job]>[0],
  ): Promise<Awaited<ReturnType<BoardMakers[Job]>>>;
  askPuzzle<Job extends keyof PuzzleMakers>(
    job: Job,
    input: Parameters<PuzzleMakers[Job]>[0],
  ): Promise<Board>;
  loadReplay(gameId: string): Promise<GameRecord | undefined>;
  newSeed(): number;
  readonly random: Random;
}

/** A game before its first move: by default with one life, and cleared by logic alone. */
export function newRecord(board: Board, rules?: Partial<Rules>): GameRecord {
  return { board, rules: { ...USUAL_RULES, ...rules }, moves: [] };
}
