import { computed, type ReadonlySignal } from '@preact/signals';
import type { Environment } from '../../session/environment';
import type { SessionStore } from '../../session/session';
import type { Clock } from '../../session/stopwatch';
import { createTimedSession } from '../../session/timedSession';
import { decodeRace } from '../formats/raceCode';
import { recordAgain } from '../modes/boardAgain';
import { resultOf } from '../modes/finish';
import { specOf, type Mode } from '../modes/mode';
import { isFlaglessBest, isPersonalBest, isTried } from '../modes/progress';
import type { Progress, Result, Save } from '../modes/records';
import { MINE, type Board } from '../rules/board';
import { cellsOf, type Cell } from '../rules/field';
import { awaitsFirstDig, play, replay, type Game } from '../rules/game';
import type { GameRecord, Intent } from '../rules/move';
import type { Run } from '../rules/pace';

/** All that a game of Mines needs from outside. */
export interface Services {
  readonly store: SessionStore<Result, GameRecord, Save, Progress>;
  readonly environment: Environment;
  /** The player's local date. */
  readonly today: () => string;
}

export interface Ending {
  readonly result: Result;
  readonly isBest: boolean;
  /** Whether it is the fastest win with no flag. */
  readonly isFlaglessBest?: boolean;
  /** The progress without this result. */
  readonly before?: Progress;
}

interface State {
  readonly save: Save;
  readonly game: Game;
  /** The latest hint: the cell that it was logged at, and the board as it was then. */
  readonly hinted?: { readonly cell: Cell; readonly covers: Game['covers'] };
}

/** One game of Mines: it times each move, saves it, and logs the result. */
export interface Session {
  readonly mode: Mode;
  readonly address: string;
  /** The moves of either must go through a `Referee`, and neither shows its clock. */
  readonly isPuzzle: boolean;
  readonly isRelaxed: boolean;
  readonly showsClock: boolean;
  /** Whether it shows a win from the log, which was not played on this screen. */
  readonly isRevisit: boolean;
  /** The run that it is played against. */
  readonly rival?: Run;

  /** These two change with every move. The rest change seldom, and spare their readers a render. */
  readonly save: ReadonlySignal<Save>;
  readonly game: ReadonlySignal<Game>;
  readonly board: ReadonlySignal<Board>;
  readonly hasMoves: ReadonlySignal<boolean>;
  readonly awaitsFirstDig: ReadonlySignal<boolean>;
  /** Flags and mines that went off. After a win, every mine. */
  readonly marked: ReadonlySignal<number>;
  readonly lives: ReadonlySignal<number>;
  readonly hintsLeft: ReadonlySignal<number>;
  readonly canHint: ReadonlySignal<boolean>;
  /** The cell of the hint that is paid for. Asking from there gives the same hint, for nothing. */
  readonly paidHint: ReadonlySignal<Cell | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  readonly ending: ReadonlySignal<Ending | undefined>;
  readonly clock: Clock;

  /** Follows the app's visibility and other tabs, until the function that it returns is called. */
  attach(onChangedElsewhere: (save: Save | undefined) => void): () => void;
  readonly givesWayTo: (save: Save | undefined) => boolean;
  readonly setPaused: (paused: boolean) => void;
  move(intent: Intent): void;
  /** Whether the player has moved, and so has something to lose. */
  isUnderWay(): boolean;
  /** Logs a game that is under way as played and not won. */
  giveUp(): void;
  /** The same board from its beginning. */
  again(): Save;
}

export function newSave(record: GameRecord, retried: boolean, { newId }: Environment): Save {
  return { id: newId(), record, elapsed: record.moves.at(-1)?.at ?? 0, startedOn: null, retried };
}

/** With `won`, it shows a win that is in the log already. `opened` then has its moves, if they are known. */
export function createMinesSession(
  mode: Mode,
  opened: Save,
  services: Services,
  won?: Result,
): Session {
  const { store, environment, today } = services;
  const spec = specOf(mode);
  const dealtMoves = spec.dealtMoves?.(mode) ?? 0;
  const hasOwnMoves = ({ record }: Save): boolean => record.moves.length > dealtMoves;
  const isPuzzle = Boolean(opened.record.rules.provenOnly);
  const isRelaxed = Boolean(opened.record.rules.relaxed);
  const rivalCode = spec.rivalOf?.(mode) ?? opened.rival;
  let tellScreen: ((save: Save | undefined) => void) | undefined;

  const session = createTimedSession<Result, GameRecord, Save, State, Ending>(opened, {
    store,
    environment,
    address: spec.addressOf(mode),
    stateOf,
    saveOf: ({ save }) => save,
    hasMoves: hasOwnMoves,
    isBegun: ({ startedOn }) => startedOn !== null,
    endingOf: (result) => ({
      result,
      isBest: isPersonalBest(store.summary.peek(), result),
      isFlaglessBest: isFlaglessBest(store.summary.peek(), result),
      before: store.summary.peek(),
    }),
    onChangedElsewhere: (save) => tellScreen?.(save),
  });
  const { state, ending, clock } = session;
  const save = computed(() => state.value.save);
  const game = computed(() => state.value.game);
  const hintsLeft = computed(() => (isRelaxed ? Infinity : spec.hints) - game.value.hintsUsed);
  const paidHint = computed(() => paidHintIn(state.value));
  if (won)
    session.end({ save: opened, game: cleared(game.peek()) }, { result: won, isBest: false });
  else if (game.peek().status !== 'playing') finish(state.peek());

  function finish(last: State): void {
    const retried = last.save.retried || isTried(store.summary.peek(), spec.kindOf(mode));
    const end = { endedAt: environment.timestamp(), endedOn: today() };
    const result = resultOf(mode, { ...last.save, retried }, last.game, end);
    if (hasOwnMoves(last.save)) session.finish(last, result, last.save.record);
    // A board that its opening clears was never played.
    else session.end(last, { result, isBest: false });
  }

  function move({ action, cell }: Intent): void {
    const before = save.peek();
    const isHint = action === 'hint';
    if (ending.peek() || (isHint && paidHint.peek() !== undefined)) return;
    const after = play(game.peek(), { action, cell });
    const isWasted = !isHint && action !== 'stop' && after.changed.length === 0;
    // A wasted action counts against efficiency, but is no reason to start the clock.
    if (isWasted && before.startedOn === null) return;
    const at = clock.elapsed();
    const next: State = {
      game: after,
      hinted: isHint ? { cell, covers: after.covers } : state.peek().hinted,
      save: {
        ...before,
        record: { ...before.record, moves: [...before.record.moves, { action, cell, at }] },
        elapsed: at,
        startedOn: before.startedOn ?? (isHint ? null : today()),
      },
    };
    if (after.status === 'playing') session.save(next);
    else finish(next);
  }

  function isUnderWay(): boolean {
    return !ending.peek() && hasOwnMoves(save.peek());
  }

  function again(): Save {
    const { record, retried } = save.peek();
    const start =
      dealtMoves > 0
        ? { ...record, moves: record.moves.slice(0, dealtMoves) }
        : recordAgain(record);
    // Before any move, or while the mines may still move, nothing has been learnt about the board.
    const isSeen = hasOwnMoves(save.peek()) && !awaitsFirstDig(game.peek());
    const fresh = newSave(start, retried || isSeen, environment);
    // A run that has been beaten is the player's best no longer.
    return opened.rival && !ending.peek()?.isBest ? { ...fresh, rival: opened.rival } : fresh;
  }

  return {
    mode,
    address: session.address,
    isPuzzle,
    isRelaxed,
    showsClock: !isPuzzle && !isRelaxed,
    isRevisit: won !== undefined,
    rival: rivalCode === undefined ? undefined : decodeRace(rivalCode).run,
    save,
    game,
    board: computed(() => game.value.board),
    hasMoves: computed(() => hasOwnMoves(save.value)),
    awaitsFirstDig: computed(() => awaitsFirstDig(game.value)),
    marked: computed(() => {
      const { status, board, marked } = game.value;
      return status === 'won' ? board.mines.length : marked;
    }),
    lives: computed(() => game.value.lives),
    hintsLeft,
    canHint: computed(() => !ending.value && (paidHint.value !== undefined || hintsLeft.value > 0)),
    paidHint,
    paused: session.paused,
    ending,
    clock,
    attach(onChangedElsewhere) {
      tellScreen = onChangedElsewhere;
      return session.attach();
    },
    givesWayTo: session.givesWayTo,
    setPaused: session.setPaused,
    move,
    isUnderWay,
    giveUp() {
      if (isUnderWay()) finish({ save: session.currentSave(), game: game.peek() });
    },
    again,
  };
}

function cleared(game: Game): Game {
  const safe = cellsOf(game.board).filter((cell) => game.numbers[cell] !== MINE);
  return safe.reduce((before, cell) => play(before, { action: 'dig', cell }), game);
}

function stateOf(save: Save): State {
  const { record } = save;
  const index = record.moves.findLastIndex(({ action }) => action === 'hint');
  if (index < 0) return { save, game: replay(record) };
  const then = replay(record, index);
  const hinted = { cell: record.moves[index].cell, covers: then.covers };
  return { save, game: record.moves.slice(index).reduce(play, then), hinted };
}

/** A hint stays paid for while the board is as it was. */
function paidHintIn({ game, hinted }: State): Cell | undefined {
  const isSame = hinted?.covers.every((cover, cell) => cover === game.covers[cell]);
  return isSame ? hinted?.cell : undefined;
}
