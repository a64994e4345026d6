import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { GameSchema, Logged, Saved } from '../lib/gameSchema';
import { tellOtherTabs } from './changes';
import { forgetClock } from './clockNotes';
import { read, readPromptly, write } from './connection';
import { journalOf } from './journal';
import { type CountedSummary, type Finished, logOf } from './log';
import { protectProgress } from './persistence';
import { saveCollectionOf } from './saveCollection';
import { type Change, listSaves, NOT_BEGUN, type SaveEntry, SaveSlots } from './saveSlots';
import { startSyncLoop } from './syncLoop';
import { type Trouble, troubleOf } from './trouble';

export type { SaveEntry };

/** A screen that reads the log says that it is waiting, so it can wait for longer. */
const LOG_TIMEOUT_MS = 20_000;

/** One game's view of storage. No method hangs, and when storage fails, memory serves. */
export interface GameStore<Result extends Logged, Replay, Save extends Saved, Summary> {
  /** Resolves once `summary` and `saves` are read, or storage has been given up on for now. */
  readonly ready: Promise<void>;
  /** Until this is true, `summary` and `saves` know of this visit alone. */
  readonly isRead: ReadonlySignal<boolean>;
  readonly summary: ReadonlySignal<Summary>;
  /** The games in progress, the latest first. */
  readonly saves: ReadonlySignal<readonly SaveEntry[]>;
  /** Rises whenever the log changes, here or in another tab. */
  readonly revision: ReadonlySignal<number>;

  loadSave(address: string): Promise<Save | undefined>;
  /** Returns at once and writes in the background. It never overwrites another tab's newer save. */
  save(address: string, save: Save): void;
  /** As `save`, for a board that should outlast a reload but is no game in progress. */
  keep(address: string, save: Save): void;
  dropSave(address: string): void;
  /** Calls back when something else has changed, finished or dropped the save at `address`. */
  watchSave(address: string, onChange: (save: Save | undefined) => void): () => void;

  /** Logs a result and removes its save, in one transaction. `summary` includes it at once. */
  finish(address: string, result: Result, replay: Replay): void;
  /** Takes finished games' results again, now with their findings. */
  addFindings(results: readonly Result[]): Promise<void>;
  /** The whole log, the oldest first. If it cannot be read, `onTrouble` is told, and memory serves. */
  loadResults(onTrouble?: (trouble: Trouble) => void): Promise<Result[]>;
  /** These two give nothing for an unknown id, and a `StorageError` if they cannot look for it. */
  loadResult(id: string): Promise<Result | undefined>;
  loadReplay(id: string): Promise<Replay | undefined>;

  /** What is not in the database yet, for a backup to include and for erasing to clear. */
  readonly unwritten: {
    readonly finished: Map<string, Finished<Result, Replay>>;
    readonly saves: Map<string, Change<Save>>;
  };
}

function createGameStore<Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: GameSchema<Result, Replay, Save, Summary>,
): GameStore<Result, Replay, Save, Summary> {
  const log = logOf(schema);
  const storedSaves = saveCollectionOf(schema);
  const slots = new SaveSlots(storedSaves);
  const journal = journalOf(schema);
  const unlogged = new Map(journal.recover().map((game) => [game.result.id, game]));
  const judged = new Set<Result>();
  const isRead = signal(false);
  const summary = signal(schema.summary.empty);
  const saves = signal<readonly SaveEntry[]>([]);
  const revision = signal(0);
  let logged: CountedSummary<Summary> = { count: 0, summary: schema.summary.empty };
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
    const [counted, afterCommit] = await write(async (transaction) => {
      const endings = await log.newEndings(transaction, finished);
      const appended = finished.length > 0 && (await log.append(transaction, endings));
      for (const game of finished) {
        const stored = await storedSaves.get(transaction, game.address);
        if (stored?.data.id === game.result.id) await storedSaves.delete(transaction, game.address);
      }
      return [
        appended,
        await slots.store(transaction, changes, (id) => log.results.has(transaction, id)),
      ] as const;
    });
    tellOtherTabs();
    if (counted) {
      for (const { result } of finished) {
        unlogged.delete(result.id);
        journal.remove(result.id);
      }
      logged = counted;
      publishLog();
    }
    afterCommit();
  }

  async function pushFindings(): Promise<void> {
    const games = Array.from(judged, (result) => ({ result }));
    if (games.length === 0) return;
    logged = await write(async (transaction) => {
      const known = new Map<string, Finished<Result, Replay>>();
      await log.newEndings(transaction, games, (id, game) => known.set(id, game));
      return log.addFindings(transaction, known);
    });
    tellOtherTabs();
    for (const { result } of games) judged.delete(result);
    publishLog();
    revision.value = revision.peek() + 1;
  }

  async function pull(): Promise<void> {
    const [counted, entries, showSaves] = await read((transaction) =>
      Promise.all([
        log.readSummary(transaction),
        listSaves(transaction, schema.game),
        slots.readWatched(transaction),
      ]),
    );
    logged = counted;
    publishLog();
    saves.value = slots.list(entries);
    isRead.value = true;
    showSaves();
  }

  const sync = startSyncLoop(schema.game, { push: () => push().then(pushFindings), pull });

  function setSave(address: string, save?: Save, savedAt?: number): void {
    if (!save) forgetClock(address);
    slots.set(address, save, savedAt);
    saves.value = slots.list(saves.peek());
    void sync();
  }

  return {
    ready: sync(),
    isRead,
    summary,
    saves,
    revision,
    unwritten: { finished: unlogged, saves: slots.waiting },

    async loadSave(address) {
      const save = await slots.load(address);
      return save && unlogged.has(save.id) ? undefined : save;
    },
    save: (address, save) => setSave(address, save),
    keep: (address, save) => setSave(address, save, NOT_BEGUN),
    dropSave: (address) => setSave(address),
    watchSave: (address, onChange) => slots.watch(address, onChange),

    finish(address, result, replay) {
      if (!unlogged.has(result.id)) {
        // This comes first: the database's turn comes only between the frames of the celebration.
        journal.add({ address, result, replay });
        unlogged.set(result.id, { address, result, replay });
      }
      if (slots.peek(address)?.id === result.id) setSave(address);
      forgetClock(address);
      publishLog();
      void sync();
      if (schema.isWin?.(result)) protectProgress();
    },

    addFindings(results) {
      for (const result of results) {
        judged.add(result);
        const waiting = unlogged.get(result.id);
        if (waiting) unlogged.set(result.id, { ...waiting, result });
      }
      publishLog();
      return sync();
    },

    async loadResults(onTrouble) {
      const byId = new Map(unloggedResults().map((result) => [result.id, result]));
      await readPromptly(
        (transaction) =>
          log.results.scan(transaction, (page) => {
            for (const [id, { data }] of page) byId.set(id, data);
          }),
        LOG_TIMEOUT_MS,
      ).catch((error: unknown) => onTrouble?.(troubleOf(error)));
      for (const result of unloggedResults()) byId.set(result.id, result);
      return [...byId.values()].sort((a, b) => a.endedAt - b.endedAt);
    },
    loadResult: async (id) =>
      unlogged.get(id)?.result ?? (await readPromptly((from) => log.results.get(from, id)))?.data,
    loadReplay: async (id) =>
      unlogged.get(id)?.replay ?? (await readPromptly((from) => log.replays.get(from, id)))?.data,
  };
}

const opened = new Map<string, unknown>();

/** A game's saves, if this tab has opened its store. They include any that are not written yet. */
export function openSavesOf(game: string): readonly SaveEntry[] | undefined {
  return (opened.get(game) as Pick<GameStore<Logged, unknown, Saved, unknown>, 'saves'> | undefined)
    ?.saves.value;
}

/** Gives the one store that a game has in this tab. */
export function openGameStore<Result extends Logged, Replay, Save extends Saved, Summary>(
  schema: GameSchema<Result, Replay, Save, Summary>,
): GameStore<Result, Replay, Save, Summary> {
  if (!opened.has(schema.game)) opened.set(schema.game, createGameStore(schema));
  return opened.get(schema.game) as GameStore<Result, Replay, Save, Summary>;
}
