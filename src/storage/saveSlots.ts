import type { Saved } from '../lib/gameSchema';
import { tellAllTabs } from './changes';
import { tryRead } from './connection';
import type { Reading, Writing } from './database';
import { newId } from './ids';
import type { SaveCollection, StoredSave } from './saveCollection';
import { parseSaveKey } from './spareKeys';

export interface SaveEntry {
  readonly address: string;
  readonly savedAt: number;
}

/** What an address is about to hold. Without `data`, that is no game. */
export interface Change<Save> {
  readonly data?: Save;
  readonly savedAt: number;
  readonly stamp: string;
}

/** What an address holds: a save, or no game. */
type Slot<Save> = StoredSave<Save> | { readonly data?: undefined; readonly stamp?: string };

type Watcher<Save> = (save: Save | undefined) => void;

/** The `savedAt` of a board that is only being kept. It is not listed, and not backed up. */
export const NOT_BEGUN = 0;

export function isUnderWay({ address, savedAt }: SaveEntry): boolean {
  return savedAt !== NOT_BEGUN && !parseSaveKey(address).isSpare;
}

const THIS_TAB = newId();
/** The stamp of an address that was opened while storage could not be read. */
const UNREAD = 'unread';
let writeCount = 0;

/** A save grows with its moves, which tells how far on it is without knowing the game. */
const lengthOf = (save: Saved): number => JSON.stringify(save).length;

/**
 * One tab's view of a game's saves. The rule that keeps tabs apart: a tab may replace only the
 * save that it last showed to the player.
 */
export class SaveSlots<Save extends Saved> {
  /** Changes that are not in the database yet. */
  readonly waiting = new Map<string, Change<Save>>();
  private readonly shown = new Map<string, Slot<Save>>();
  private readonly watchers = new Set<{ address: string; onChange: Watcher<Save> }>();
  private readonly saves: SaveCollection<Save>;

  constructor(saves: SaveCollection<Save>) {
    this.saves = saves;
  }

  /** The save as far as memory knows. */
  peek(address: string): Save | undefined {
    return (this.waiting.get(address) ?? this.shown.get(address))?.data;
  }

  async load(address: string): Promise<Save | undefined> {
    const slot = await tryRead<Slot<Save>>(
      async (transaction) => (await this.saves.get(transaction, address)) ?? {},
    );
    if (!this.shown.has(address)) this.shown.set(address, slot ?? { stamp: UNREAD });
    else if (slot && !this.waiting.has(address)) this.show(address, slot);
    return this.peek(address);
  }

  set(address: string, data?: Save, savedAt = Date.now()): void {
    this.waiting.set(address, { data, savedAt, stamp: THIS_TAB + writeCount++ });
  }

  watch(address: string, onChange: Watcher<Save>): () => void {
    const watcher = { address, onChange };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Writes `changes`. Returns what to do once the transaction has committed. */
  async store(
    transaction: Writing,
    changes: ReadonlyMap<string, Change<Save>>,
    isFinished: (id: string) => Promise<boolean>,
  ): Promise<() => void> {
    const written = new Map<string, Slot<Save>>();
    const refused = new Map<string, Slot<Save>>();
    for (const [address, change] of changes) {
      const stored = await this.getLatest(transaction, address);
      const { data } = change;
      const isOver = data && (await isFinished(data.id));
      if (isOver || !(await this.mayReplace(transaction, address, stored, change))) {
        refused.set(address, stored ?? {});
      } else if (data) {
        written.set(
          address,
          await this.saves.put(transaction, address, { ...change, data }, stored),
        );
      } else await this.saves.delete(transaction, address);
    }
    return () => {
      for (const [address, change] of changes) {
        const winner = refused.get(address);
        // Moves made since the refused one are just as stale.
        const isStale = winner && this.waiting.get(address)?.data?.id === change.data?.id;
        if (isStale || this.waiting.get(address) === change) this.waiting.delete(address);
        if (winner) this.offer(address, winner);
        else this.shown.set(address, written.get(address) ?? {});
      }
      // The list of saves has shown the refused change too, and must be read again.
      if (refused.size > 0) tellAllTabs();
    };
  }

  /** Reads the saves that screens are watching. Returns what to do with them afterwards. */
  async readWatched(transaction: Reading): Promise<() => void> {
    const found = new Map<string, Slot<Save>>();
    for (const { address } of this.watchers)
      found.set(address, (await this.getLatest(transaction, address)) ?? {});
    return () => found.forEach((slot, address) => this.offer(address, slot));
  }

  /** Lays the waiting changes over a list from the database, and puts the latest first. */
  list(stored: readonly SaveEntry[]): SaveEntry[] {
    const entries = stored.filter(({ address }) => !this.waiting.has(address));
    for (const [address, { data, savedAt }] of this.waiting) {
      if (data) entries.unshift({ address, savedAt });
    }
    return entries.filter(isUnderWay).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Reads no more than has changed since the save that was last shown. */
  private getLatest(transaction: Reading, address: string): Promise<StoredSave<Save> | undefined> {
    const shown = this.shown.get(address);
    return this.saves.get(transaction, address, shown && 'version' in shown ? shown : undefined);
  }

  /** Decides whether `change` may replace `stored`. */
  private async mayReplace(
    transaction: Writing,
    address: string,
    stored: StoredSave<Save> | undefined,
    change: Change<Save>,
  ): Promise<boolean> {
    if (!stored) return true;
    const shown = this.shown.get(address) ?? stored;
    if (stored.stamp === shown.stamp) return true;
    if (String(stored.stamp).startsWith(THIS_TAB)) return true;
    // A board that another tab is only keeping gives way to a move.
    if (stored.savedAt === NOT_BEGUN) return Boolean(change.data && change.savedAt !== NOT_BEGUN);
    if (shown.stamp !== UNREAD || !change.data || change.savedAt === NOT_BEGUN) return false;
    // A second game was begun here while the first was out of reach. Neither is thrown away.
    const isFurtherOn = lengthOf(change.data) > lengthOf(stored.data);
    await this.saves.setAside(
      transaction,
      address,
      isFurtherOn ? stored : { ...change, data: change.data },
    );
    return isFurtherOn;
  }

  /** A screen that is not watching still shows the old save, and so stays barred from writing. */
  private offer(address: string, slot: Slot<Save>): void {
    const isWatched = [...this.watchers].some((watcher) => watcher.address === address);
    if (isWatched && this.shown.has(address) && !this.waiting.has(address))
      this.show(address, slot);
  }

  private show(address: string, slot: Slot<Save>): void {
    const before = this.shown.get(address);
    this.shown.set(address, slot);
    if (slot.stamp === before?.stamp || !(slot.data ?? before?.data)) return;
    for (const watcher of [...this.watchers]) {
      if (watcher.address === address) watcher.onChange(slot.data);
    }
  }
}

/** Lists each game's saves from the index alone, without reading their moves. */
export async function savesByGame(transaction: Reading): Promise<Map<string, SaveEntry[]>> {
  const lists = new Map<string, SaveEntry[]>();
  const index = transaction.objectStore('saves').index('savedAt');
  for (let cursor = await index.openKeyCursor(); cursor; cursor = await cursor.continue()) {
    const [game, address] = [cursor.primaryKey].flat() as string[];
    if (!lists.has(game)) lists.set(game, []);
    lists.get(game)!.push({ address, savedAt: Number(cursor.key) });
  }
  return lists;
}

export async function listSaves(transaction: Reading, game: string): Promise<SaveEntry[]> {
  return (await savesByGame(transaction)).get(game) ?? [];
}
