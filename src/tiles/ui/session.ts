import { batch, computed, signal } from '@preact/signals';
import { vibrate, WIN_PATTERN } from '../../platform/haptics';
import { appHidden } from '../../platform/screen';
import { playSound, WIN_JINGLE } from '../../platform/sound';
import { createStopwatch } from '../../platform/stopwatch';
import { noteClock, withNotedTime } from '../../storage/clockNotes';
import { newId } from '../../storage/ids';
import { announce } from '../../ui/announce';
import { celebrate } from '../../ui/celebrate';
import { pushed, stateOf, takenBack, type Game } from '../rules/game';
import { addressOf } from '../rules/link';
import { cellsPushed, isSolved, shuffledPosition, sideOf } from '../rules/position';
import type { Cell, Position, Side } from '../rules/position';
import { isRanked, type Result, type Save } from '../rules/records';
import { store } from './store';

/** Where games come from: shuffles of one size, or the position in a link. */
export type Source = Side | Position;

export interface Finish extends Result {
  readonly isBestTime: boolean;
  readonly isFewestMoves: boolean;
}

function freshGame(source: Source): Save {
  const start = typeof source === 'number' ? shuffledPosition(source, Math.random) : source;
  return { id: newId(), start, pushes: [], undone: [], elapsed: 0, assisted: false };
}

function isBegun({ pushes, undone }: Save): boolean {
  return pushes.length + undone.length > 0;
}

/** Where the game that New game replaced is kept. */
const replacedAt = (address: string): string => `${address}/last`;

/** The game at one address, with its clock. Every change is saved as it is made. */
export class Session {
  readonly game;
  readonly state = computed(() => stateOf(this.game.value));
  readonly finish = signal<Finish | null>(null);
  /** The game that New game replaced, which can be had back until the next move. */
  readonly replaced = signal<Save | null>(null);
  readonly clock;
  readonly linked: boolean;
  private readonly source: Source;
  private readonly address: string;

  static async load(source: Source): Promise<Session> {
    const address = typeof source === 'number' ? `/tiles/${source}` : addressOf(source);
    await store.ready;
    const [saved, replaced] = await Promise.all(
      [address, replacedAt(address)].map((each) => store.loadSave(each)),
    );
    const session = new Session(source, address, saved ?? freshGame(source));
    if (!saved) session.keepShuffle();
    session.replaced.value = replaced ?? null;
    return session;
  }

  private constructor(source: Source, address: string, game: Save) {
    this.source = source;
    this.address = address;
    this.linked = typeof source !== 'number';
    this.game = signal(withNotedTime(address, game));
    this.clock = createStopwatch(this.game.peek().elapsed, (elapsed) =>
      noteClock(address, { id: this.game.peek().id, elapsed, paused: false }),
    );
  }

  /** Runs the clock and follows other tabs while the game is on screen. Returns how to stop. */
  attach(): () => void {
    const saveClock = (): void => {
      const game = this.game.peek();
      // A tab in the background has counted no time, and must not write over the one being played.
      if (this.clock.isRunning() && this.clock.elapsed() > game.elapsed) this.save(game);
    };
    const unwatchSave = store.watchSave(this.address, (save) => {
      // A shuffle that another tab has only dealt is no reason to take down a result.
      if (!this.finish.peek() || (save && isBegun(save))) this.show(save);
    });
    const unwatchReplaced = store.watchSave(
      replacedAt(this.address),
      (save) => (this.replaced.value = save ?? null),
    );
    const unwatchApp = appHidden.subscribe((hidden) => hidden && saveClock());
    if (isBegun(this.game.peek())) this.clock.start();
    return () => {
      saveClock();
      this.clock.stop();
      unwatchApp();
      unwatchReplaced();
      unwatchSave();
    };
  }

  /** Does nothing if the tile in `cell` is stuck. */
  push(cell: Cell): void {
    if (this.finish.value || cellsPushed(this.state.value.position, cell).length === 0) return;
    this.move(pushed(this.game.value, { cell, at: this.clock.elapsed() }));
  }

  undo(): void {
    if (this.game.value.pushes.length > 0) this.move(takenBack(this.game.value));
  }

  redo(): void {
    const cell = this.game.value.undone.at(-1);
    if (cell !== undefined) this.push(cell);
  }

  markAssisted(): void {
    if (!this.game.value.assisted) this.save({ ...this.game.value, assisted: true });
  }

  shuffle(): void {
    this.setReplaced(this.gameUnderWay() ?? this.replaced.value);
    store.dropSave(this.address);
    this.show();
    this.keepShuffle();
    announce('Shuffled.');
  }

  /** An import may have put a game in the shuffle's place. Then the two swap. */
  restore(): void {
    const old = this.replaced.value;
    if (!old) return;
    this.setReplaced(this.gameUnderWay());
    this.show(old);
    this.save(old);
  }

  private gameUnderWay(): Save | null {
    const game = { ...this.game.value, elapsed: this.clock.elapsed() };
    return !this.finish.value && isBegun(game) ? game : null;
  }

  /** A shuffle with no move yet may have been shared, and so outlasts a reload. */
  private keepShuffle(): void {
    if (!this.linked) store.keep(this.address, this.game.peek());
  }

  private setReplaced(game: Save | null): void {
    if (game === this.replaced.value) return;
    if (game) store.keep(replacedAt(this.address), game);
    else store.dropSave(replacedAt(this.address));
    this.replaced.value = game;
  }

  private show(game = freshGame(this.source)): void {
    this.clock.stop(game.elapsed);
    batch(() => {
      this.game.value = game;
      this.finish.value = null;
    });
    if (isBegun(game)) this.clock.start();
  }

  private save(game: Save): void {
    this.game.value = { ...game, elapsed: this.clock.elapsed() };
    store.save(this.address, this.game.peek());
  }

  private move(next: Game): void {
    const game = { ...this.game.value, ...next };
    const { position, moves } = stateOf(game);
    this.setReplaced(null);
    this.clock.start();
    if (isSolved(position)) return this.win(game, moves);
    this.save(game);
    playSound([{ pitch: 420, slideTo: 210, length: 0.07, wave: 'triangle' }]);
    vibrate([8]);
  }

  private win(game: Save, moves: number): void {
    const { id, start, pushes, assisted } = game;
    const time = pushes[pushes.length - 1].at;
    const side = sideOf(start);
    const result = { id, endedAt: Date.now(), side, moves, time, assisted, linked: this.linked };
    const { bestTime, fewestMoves } = store.summary.value[side];
    this.clock.stop(time);
    store.finish(this.address, result, { start, pushes });
    this.game.value = game;
    this.finish.value = {
      ...result,
      isBestTime: isRanked(result) && time < (bestTime ?? Infinity),
      isFewestMoves: isRanked(result) && moves < (fewestMoves ?? Infinity),
    };
    playSound(WIN_JINGLE);
    vibrate(WIN_PATTERN);
    celebrate();
  }
}
