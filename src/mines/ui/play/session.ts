import { signal, type ReadonlySignal } from '@preact/signals';
import { createStopwatch, type Stopwatch } from '../../../platform/stopwatch';
import { checkToday } from '../../../platform/today';
import { clockNoteOf, noteClock, withNotedTime } from '../../../storage/clockNotes';
import { boardAsBegun, sparing } from '../../modes/classic';
import { resultOf } from '../../modes/finish';
import { addressOf, type Mode } from '../../modes/mode';
import { isPersonalBest } from '../../modes/progress';
import type { Result, Save } from '../../modes/records';
import { play, replay, type Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import { minesStore } from '../store';
import { saveOf } from './deal';

export interface Ending {
  readonly result: Result;
  readonly isBest: boolean;
}

export interface Standing {
  readonly save: Save;
  readonly game: Game;
  readonly ending?: Ending;
}

/** One game on the screen: it times each move, saves it, and logs the result. */
export interface Session {
  readonly standing: ReadonlySignal<Standing>;
  /** From the first move, it runs whenever the board is in view. */
  readonly clock: Stopwatch;
  readonly paused: ReadonlySignal<boolean>;
  setPaused(paused: boolean): void;
  /** Whether the player has moved, and so has something to lose. */
  isUnderWay(): boolean;
  /** Whether the field is blank and its mines may still move, as under classic rules. */
  awaitsFirstDig(game: Game): boolean;
  move(intent: Intent): void;
  /** Saves the time since the last move. */
  saveClock(): void;
  /** Logs a game that is under way as played and not won. */
  giveUp(): void;
  /** The same board from its beginning. */
  again(): Save;
}

/** The game that was last on screen. */
let latest: { readonly address: string; readonly standing: ReadonlySignal<Standing> } | undefined;

/** The game that has just been won or lost at an address, so that Back from its review finds it. */
export function justFinished(address: string): Standing | undefined {
  const standing = latest?.address === address ? latest.standing.peek() : undefined;
  return standing?.ending && standing;
}

export function createSession(mode: Mode, opened: Save): Session {
  const address = addressOf(mode);
  const inheritedMoves = mode.type === 'practice' ? mode.moveCount : 0;
  const paused = signal(clockNoteOf(address, opened)?.paused ?? false);
  const note = (elapsed: number): void =>
    noteClock(address, { id: opened.id, elapsed, paused: paused.peek() });
  const clock = createStopwatch(withNotedTime(address, opened).elapsed, note);
  let savedTime = clock.elapsed();
  const shown = justFinished(address);
  const standing = signal(shown?.save === opened ? shown : settled(opened, replay(opened.record)));
  latest = { address, standing };
  runClock();

  function runClock(): void {
    const { save, ending } = standing.peek();
    if (save.startedOn !== null && !ending && !paused.peek()) clock.start();
  }

  function hasOwnMoves({ record }: Save): boolean {
    return record.moves.length > inheritedMoves;
  }

  function ended(save: Save, game: Game): Standing {
    clock.stop(save.elapsed);
    paused.value = false;
    const result = resultOf(mode, save, game, { endedAt: Date.now(), endedOn: checkToday() });
    // A board that its opening clears was never played.
    if (!hasOwnMoves(save)) return { save, game, ending: { result, isBest: false } };
    const isBest = isPersonalBest(minesStore.summary.peek(), result);
    minesStore.finish(address, result, save.record);
    return { save, game, ending: { result, isBest } };
  }

  function settled(save: Save, game: Game): Standing {
    return game.status === 'playing' ? { save, game } : ended(save, game);
  }

  function isUnderWay(): boolean {
    const { save, ending } = standing.peek();
    return !ending && hasOwnMoves(save);
  }

  function awaitsFirstDig({ board, covers }: Game): boolean {
    return mode.type === 'classic' && board.start === null && !covers.includes('open');
  }

  function move(intent: Intent): void {
    const before = standing.peek();
    if (before.ending) return;
    let { record } = before.save;
    let { game } = before;
    if (intent.action === 'dig' && game.covers[intent.cell] === 'hidden' && awaitsFirstDig(game)) {
      record = { ...record, board: sparing(record.board, intent.cell, Math.random) };
      game = replay(record);
    }
    game = play(game, intent);
    const isHint = intent.action === 'hint';
    // A wasted action counts against efficiency, but is no reason to start the clock.
    if (!isHint && game.changed.length === 0 && !clock.isRunning()) return;
    const at = (savedTime = clock.elapsed());
    if (!isHint) clock.start();
    const save: Save = {
      ...before.save,
      record: {
        ...record,
        moves: [...record.moves, { action: intent.action, cell: intent.cell, at }],
      },
      elapsed: at,
      startedOn: before.save.startedOn ?? (isHint ? null : checkToday()),
    };
    if (game.status === 'playing') minesStore.save(address, save);
    standing.value = settled(save, game);
  }

  const saveNow = (): Save => ({ ...standing.peek().save, elapsed: clock.elapsed() });

  /** A tab in the background has counted no time, and must not write over the one being played. */
  function saveClock(): void {
    if (!clock.isRunning() || clock.elapsed() === savedTime) return;
    savedTime = clock.elapsed();
    minesStore.save(address, saveNow());
  }

  return {
    standing,
    clock,
    paused,
    setPaused(isPaused) {
      if (standing.peek().ending) return;
      saveClock();
      clock.stop();
      paused.value = isPaused;
      note(clock.elapsed());
      runClock();
    },
    isUnderWay,
    awaitsFirstDig,
    move,
    saveClock,
    giveUp() {
      if (isUnderWay()) ended(saveNow(), standing.peek().game);
    },
    again() {
      const { record } = standing.peek().save;
      const board = mode.type === 'classic' ? boardAsBegun(record) : record.board;
      const moves = record.moves.slice(0, inheritedMoves);
      const isSeen = opened.retried || !awaitsFirstDig(standing.peek().game);
      return saveOf({ ...record, board, moves }, isSeen);
    },
  };
}
