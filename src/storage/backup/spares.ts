import type { Saved } from '../../lib/gameSchema';
import { tellAllTabs } from '../changes';
import { forgetClock, withNotedTime } from '../clockNotes';
import { tryRead, write } from '../connection';
import { forkOf, newId } from '../ids';
import { saveCollectionOf } from '../saveCollection';
import { listSaves } from '../saveSlots';
import { parseSaveKey, spareKeyFor } from '../spareKeys';
import type { AnyGame } from './format';

/** A game in progress that an import kept, because another has its address. */
export interface Spare {
  readonly schema: AnyGame;
  readonly key: string;
  readonly address: string;
  readonly save: Saved;
}

export async function loadSpares(games: readonly AnyGame[]): Promise<Spare[]> {
  const found = await tryRead(async (transaction) => {
    const spares: Spare[] = [];
    for (const schema of games) {
      const collection = saveCollectionOf(schema);
      for (const { address: key } of await listSaves(transaction, schema.game)) {
        const { address, isSpare } = parseSaveKey(key);
        const stored = isSpare && (await collection.get(transaction, key));
        if (stored) spares.push({ schema, key, address, save: stored.data });
      }
    }
    return spares;
  });
  return found ?? [];
}

/** Puts a spare at its address. A game that was under way there becomes a spare in its turn. */
export async function bringBack({ schema, key, address }: Spare): Promise<void> {
  const collection = saveCollectionOf(schema);
  await write(async (transaction) => {
    const put = (name: string, save: Saved): Promise<unknown> =>
      collection.put(transaction, name, { data: save, savedAt: Date.now(), stamp: newId() });
    const spare = await collection.get(transaction, key);
    if (!spare) return;
    const current = (await collection.get(transaction, address))?.data;
    if (current && schema.moves.count(current) > 0)
      await put(spareKeyFor(address), withNotedTime(address, current));
    // Its own id may be in the log by now, as that of the fork which carried on.
    await put(address, { ...spare.data, id: forkOf(spare.data.id) });
    await collection.delete(transaction, key);
  });
  forgetClock(address);
  tellAllTabs();
}
