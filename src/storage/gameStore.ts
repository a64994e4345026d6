import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { GameSchema, Logged, Saved } from '../lib/gameSchema';
import { tellOtherTabs } from './changes';
import { read, tryRead, write } from './connection';
import { type Digest, type Finished, logOf } from './log';
import { requestPersistenceOnce } from './persistence';
import { listSaves, type SaveEntry, SaveSlots, type Slot } from './saveSlots';
import { shelfOf } from './shelf';
import { startSyncLoop } from './syncLoop';

export type { SaveEntry };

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

  /** What is not in the database yet, for a backup to include and for erasing to clear. */
  readonly unwritten: {
    readonly finished: Map<string, Finished<Result, Replay>>;
    readonly saves: Map<string, Slot<Save>>;
  };
}

function createGameStore<Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: GameSchema<Result, Replay, Save, Summary>,
): GameStore<Result, Replay, Save, Summary> {
  const log = logOf(schema);
  const saveShelf = shelfOf(schema, 'save', schema.save);
  const slots = new SaveSlots(saveShelf);
  const unlogged = new Map<string, Finished<Result, Replay> & { address: string }>();
  const summary = signal(schema.summary.empty);
  const saves = signal<readonly SaveEntry[]>([]);
  const revision = signal(0);
  let logged: Digest<Summary> = { count: 0, summary: schema.summary.empty };
  let shownCount = 0;

  const unloggedResults = (): Result[] => Array.from(unlogged.values(), ({ result }) => result);

  function publishLog(): void {
    const { count, summary: latest } = log.including(logged, unloggedResults());
    batch(() => {
      summary.value = latest;
      if (count !== shownCount) revision.value = revision.peek() + 1;
      shownCount = count;
    });
  }

  async function push(): Promise<void> {
    const finished = [...unlogged.values()];
    const changes = new Map(slots.waiting);
    if (finished.length + changes.size === 0) return;
    const [digest, settleSaves] = await write(async (transaction) => {
      const appended = finished.length > 0 && (await log.append(transaction, finished));
      for (const game of finished) {
        const stored = await saveShelf.get(transaction, game.address);
        if (stored?.data.id === game.result.id) await saveShelf.delete(transaction, game.address);
      }
      return [
        appended,
        await slots.store(transaction, changes, (id) => log.results.has(transaction, id)),
      ] as const;
    });
    tellOtherTabs();
    if (digest) {
      for (const { result } of finished) unlogged.delete(result.id);
      logged = digest;
      publishLog();
    }
    settleSaves();
  }

  async function pull(): Promise<void> {
    const [digest, entries, showSaves] = await read((transaction) =>
      Promise.all([
        log.digest(transaction),
        listSaves(transaction, schema.game),
        slots.review(transaction),
      ]),
    );
    logged = digest;
    publishLog();
    saves.value = slots.list(entries);
    showSaves();
  }

  const sync = startSyncLoop(schema.game, { push, pull });

  function setSave(address: string, save?: Save): void {
    slots.set(address, save);
    saves.value = slots.list(saves.peek());
    void sync();
  }

  return {
    ready: sync(),
    summary,
    saves,
    revision,
    unwritten: { finished: unlogged, saves: slots.waiting },

    loadSave: (address) => slots.load(address),
    save: setSave,
    dropSave: (address) => setSave(address),
    watchSave: (address, onChange) => slots.watch(address, onChange),

    finish(address, result, replay) {
      if (!unlogged.has(result.id)) unlogged.set(result.id, { address, result, replay });
      if (slots.peek(address)?.id === result.id) setSave(address);
      publishLog();
      void sync();
      if (schema.isWin?.(result)) requestPersistenceOnce();
    },

    async loadResults() {
      const byId = new Map(unloggedResults().map((result) => [result.id, result]));
      await tryRead((transaction) =>
        log.results.scan(transaction, (page) => {
          for (const [id, { data }] of page) byId.set(id, data);
        }),
      );
      for (const result of unloggedResults()) byId.set(result.id, result);
      return [...byId.values()].sort((a, b) => a.endedAt - b.endedAt);
    },
    loadResult: async (id) =>
      unlogged.get(id)?.result ?? (await tryRead((from) => log.results.get(from, id)))?.data,
    loadReplay: async (id) =>
      unlogged.get(id)?.replay ?? (await tryRead((from) => log.replays.get(from, id)))?.data,
  };
}

const opened = new Map<string, unknown>();

/** Gives the one store that a game has in this tab. */
export function openGameStore<Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: GameSchema<Result, Replay, Save, Summary>,
): GameStore<Result, Replay, Save, Summary> {
  if (!opened.has(schema.game)) opened.set(schema.game, createGameStore(schema));
  return opened.get(schema.game) as GameStore<Result, Replay, Save, Summary>;
}
