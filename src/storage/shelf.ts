import { type GenericSchema, parse } from 'valibot';
import { FORK_MARK, type GameSchema, type Logged, type RecordKind } from '../lib/gameSchema';
import { tellAllTabs } from './changes';
import { write } from './connection';
import { canWrite, type Reading, type Writing } from './database';

/** A game's record as the database holds it. */
export interface Stored<Data> {
  readonly version: number;
  readonly data: Data;
}

export type Named<Data> = readonly [name: string, stored: Stored<Data>];

type Key = [game: string, name: string];

type Formats = Pick<GameSchema<Logged, unknown, Logged, unknown>, 'game' | 'version' | 'upgrade'>;

/** One kind of record of one game. All that it reads is checked, and what fails is set aside. */
export interface Shelf<Data> {
  /** Brings a record up to date and checks it. Gives nothing if it is damaged. */
  check(stored: unknown): Stored<Data> | undefined;
  get(transaction: Reading, name: string): Promise<Stored<Data> | undefined>;
  has(transaction: Reading, name: string): Promise<boolean>;
  /** The records under a game's first id, and under those of its forks. */
  forksOf(transaction: Reading, origin: string): Promise<Data[]>;
  /** Visits every sound record, a page at a time, so that a long log never stalls the screen. */
  scan(transaction: Reading, visit: (page: Named<Data>[]) => void): Promise<void>;
  put(transaction: Writing, name: string, data: Data, details?: object): Promise<unknown>;
  delete(transaction: Writing, name: string): Promise<void>;
  /** Moves a record to where it is kept but no longer read. */
  setAside(transaction: Writing, name: string, record: unknown): Promise<unknown>;
}

const PAGE_SIZE = 1000;

export function shelfOf<Data>(
  { game, version, upgrade }: Formats,
  kind: RecordKind,
  schema: GenericSchema<Data>,
): Shelf<Data> {
  const store = `${kind}s`;

  async function sift(transaction: Reading, name: string, record: unknown): Promise<undefined> {
    if (canWrite(transaction)) {
      await shelf.setAside(transaction, name, record);
      await shelf.delete(transaction, name);
      if (kind === 'result') await transaction.objectStore('summaries').delete(game);
    } else {
      // Reading must work on a full disk too, so the repair has a transaction of its own.
      write((repair) => shelf.get(repair, name)).then(tellAllTabs, () => {});
    }
  }

  const shelf: Shelf<Data> = {
    check(record) {
      try {
        const stored = record as Stored<unknown>;
        let { data, version: from } = stored;
        while (upgrade && from >= 1 && from < version) data = upgrade(kind, data, from++);
        if (from === version) return { ...stored, version, data: parse(schema, data) };
      } catch {
        // Damage can take any shape, so an upgrade may throw as well as the check.
      }
    },

    async get(transaction, name) {
      const record: unknown = await transaction.objectStore(store).get([game, name]);
      if (record !== undefined) return shelf.check(record) ?? sift(transaction, name, record);
    },

    has: async (transaction, name) =>
      (await transaction.objectStore(store).count([game, name])) > 0,

    async forksOf(transaction, origin) {
      const range = IDBKeyRange.bound([game, origin], [game, `${origin}${FORK_MARK}\uffff`]);
      const keys = (await transaction.objectStore(store).getAllKeys(range)) as Key[];
      const found = await Promise.all(keys.map(([, name]) => shelf.get(transaction, name)));
      return found.flatMap((stored) => (stored ? [stored.data] : []));
    },

    async scan(transaction, visit) {
      const source = transaction.objectStore(store);
      for (let after: IDBValidKey | undefined = [game]; after;) {
        // An array sorts after every string.
        const rest: IDBKeyRange = IDBKeyRange.bound(after, [game, []], true);
        const [keys, records] = await Promise.all([
          source.getAllKeys(rest, PAGE_SIZE) as Promise<Key[]>,
          source.getAll(rest, PAGE_SIZE) as Promise<unknown[]>,
        ]);
        const page: Named<Data>[] = [];
        for (const [index, [, name]] of keys.entries()) {
          const stored = shelf.check(records[index]);
          if (stored) page.push([name, stored]);
          else await sift(transaction, name, records[index]);
        }
        visit(page);
        after = keys[PAGE_SIZE - 1];
      }
    },

    put: async (transaction, name, data, details) =>
      transaction.objectStore(store).put({ ...details, version, data }, [game, name]),

    delete: (transaction, name) => transaction.objectStore(store).delete([game, name]),

    setAside: (transaction, name, record) =>
      transaction.objectStore('setAside').add({ store, key: [game, name], record }),
  };
  return shelf;
}
