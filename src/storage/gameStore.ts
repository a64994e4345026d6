import type { ReadonlySignal } from '@preact/signals';
import type { Logged, Saved } from '../lib/gameSchema';

export interface SaveEntry {
  readonly address: string;
  readonly savedAt: number;
}

/** One game's view of storage. No method throws or hangs: when storage fails, memory serves. */
export interface GameStore<Result extends Logged, Replay, Save extends Saved, Summary> {
  /** Resolves once `summary` and `saves` are read, or storage has been given up on for now. */
  readonly ready: Promise<void>;
  readonly summary: ReadonlySignal<Summary>;
  /** The games in progress, the latest first. */
  readonly saves: ReadonlySignal<readonly SaveEntry[]>;
  /** Rises whenever the log changes, here or in another tab. */
  readonly revision: ReadonlySignal<number>;

  loadSave(address: string): Promise<Save | undefined>;
  /** Returns at once and writes in the background. It never overwrites another tab's newer save. */
  save(address: string, save: Save): void;
  dropSave(address: string): void;
  /** Calls back when something else has changed, finished or dropped the save at `address`. */
  watchSave(address: string, onChange: (save: Save | undefined) => void): () => void;

  /** Logs a result and removes its save, in one transaction. `summary` includes it at once. */
  finish(address: string, result: Result, replay: Replay): void;
  /** The whole log, the oldest first. */
  loadResults(): Promise<Result[]>;
  loadResult(id: string): Promise<Result | undefined>;
  loadReplay(id: string): Promise<Replay | undefined>;
}
