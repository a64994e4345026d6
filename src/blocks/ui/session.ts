import { batch, computed, signal } from '@preact/signals';
import { afterPaint } from '../../platform/afterPaint';
import { newId } from '../../storage/ids';
import { NOTHING_HELD, press, release, tickHeld } from '../controls/repeat';
import { hasLocked, newGame, pieceChanged, resume } from '../rules/game';
import type { ModeId } from '../rules/modes';
import { isPersonalBest, resultOf, saveOf, type Save } from '../rules/records';
import { withSitting } from '../rules/sittings';
import { step, type Action, type Input } from '../rules/step';
import { playEnding, playLanding, playMove } from './feedback';
import { runFrames } from './frames';
import { repeatDelay, repeatInterval } from './settings';
import { store } from './store';

/** Each of the countdown's three numbers shows this long. */
const COUNT_TICKS = 30;
const NEWS_TICKS = 90;
/** A piece that is slow to lock is saved this often, so that a reload loses under a second. */
const SAVE_TICKS = 45;

/** One mode's game on the screen: it feeds the engine time and input, and saves what comes out. */
export class Session {
  readonly mode: ModeId;
  readonly phase = signal<'ready' | 'running' | 'paused' | 'over'>('ready');
  readonly game;
  /** Whether the game that just ended set a record. */
  isBest = false;
  /** Changes when a piece locks or is held, and at a pause. A gesture lasts only while it does not. */
  spell = 0;

  private readonly ticksToGo = signal(0);
  private readonly latestNews = signal({ phrases: [] as string[], until: 0 });
  private id = '';
  /** Whether the game came from a save, and has not been resumed since. */
  private isFromSave = false;
  private savedTicks = 0;
  private held = NOTHING_HELD;
  private stopFrames?: () => void;

  /** 3, 2 and 1 before play resumes, and otherwise 0. */
  readonly countdown = computed(() => Math.ceil(this.ticksToGo.value / COUNT_TICKS));

  /** The names of a special clear, for a moment after it. */
  readonly news = computed(() => {
    const { phrases, until } = this.latestNews.value;
    return this.game.value.ticks < until ? phrases : null;
  });

  constructor(mode: ModeId, save: Save | undefined) {
    this.mode = mode;
    this.game = signal(newGame(mode, 0));
    this.show(save);
  }

  /** Puts a saved game on the screen, paused, in place of whatever was there. */
  show(save: Save | undefined): void {
    this.id = save?.id ?? '';
    this.isFromSave = save !== undefined;
    this.game.value = save ? resume(save.position) : newGame(this.mode, 0);
    this.stop(save ? 'paused' : 'ready');
  }

  /** Begins a new game. One that was under way is logged as far as it got. */
  start(): void {
    if (this.phase.value === 'paused' && hasLocked(this.game.value)) this.log();
    this.id = newId();
    this.isFromSave = false;
    this.game.value = newGame(this.mode, Math.floor(Math.random() * 2 ** 32));
    this.save();
    this.run(0);
  }

  pause(): void {
    if (this.phase.peek() !== 'running') return;
    this.stop('paused');
    this.save();
  }

  resume(): void {
    if (this.phase.value !== 'paused') return;
    if (this.isFromSave) {
      this.isFromSave = false;
      this.id = withSitting(this.id, this.game.value, newId().slice(0, 6));
      this.save();
    }
    this.run(3 * COUNT_TICKS);
  }

  /** Does an action at once, between ticks, so that it shows on the next frame at any frame rate. */
  act(input: Input): void {
    if (this.phase.value !== 'running' || this.ticksToGo.value > 0) return;
    const before = this.game.value;
    const game = (this.game.value = step(before, input));
    if (game !== before) playMove(input);
    if (!pieceChanged(before, game)) return;
    this.spell++;
    if (game.landing && game.landing !== before.landing) {
      const phrases = playLanding(game, game.landing);
      if (phrases.length > 0) this.latestNews.value = { phrases, until: game.ticks + NEWS_TICKS };
    }
    if (game.outcome !== 'playing') return this.end();
    this.saveSoon();
  }

  /** A key or button goes down. `source` names it, for `release`. */
  press(source: string, action: Action): void {
    this.held = press(this.held, source, action);
    this.act(action);
  }

  release(source: string): void {
    this.held = release(this.held, source);
  }

  releaseAll(): void {
    this.held = NOTHING_HELD;
  }

  private run(ticksToGo: number): void {
    this.savedTicks = this.game.value.ticks;
    this.ticksToGo.value = ticksToGo;
    this.phase.value = 'running';
    this.stopFrames?.();
    this.stopFrames = runFrames((ticks) =>
      batch(() => {
        for (let done = 0; done < ticks; done++) this.tick();
      }),
    );
  }

  private tick(): void {
    const timing = { delay: repeatDelay.value, interval: repeatInterval.value };
    const [held, inputs] = tickHeld(this.held, timing);
    this.held = held;
    for (const input of inputs) this.act(input);
    if (this.ticksToGo.value > 0) this.ticksToGo.value--;
    if (this.game.value.ticks - this.savedTicks >= SAVE_TICKS) this.saveSoon();
  }

  private stop(phase: 'ready' | 'paused' | 'over'): void {
    this.stopFrames?.();
    this.releaseAll();
    this.spell++;
    this.ticksToGo.value = 0;
    this.latestNews.value = { phrases: [], until: 0 };
    this.phase.value = phase;
  }

  private saveSoon(): void {
    this.savedTicks = this.game.value.ticks;
    // A pause or an ending that comes first has stored something newer.
    afterPaint(() => this.phase.value === 'running' && this.save());
  }

  private save(): void {
    store.save(this.mode, saveOf(this.id, this.game.peek()));
  }

  private log(): void {
    const result = resultOf(this.id, this.game.value, Date.now());
    this.isBest = isPersonalBest(store.summary.value, result);
    store.finish(this.mode, result, null);
  }

  private end(): void {
    this.log();
    this.stop('over');
    playEnding(this.isBest || this.game.value.outcome === 'cleared');
  }
}
