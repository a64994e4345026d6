import type { Logged, Saved } from '../../lib/gameSchema';
import { forgetClock, withNotedTime } from '../clockNotes';
import { canWrite, type Reading } from '../database';
import { forkOf, newId, originOf } from '../ids';
import { type Finished, logOf } from '../log';
import { saveCollectionOf } from '../saveCollection';
import { NOT_BEGUN } from '../saveSlots';
import { parseSaveKey, spareKeyFor } from '../spareKeys';
import { type Copy, chooseAmong } from './forks';
import type { BackedUpGame } from './readBackup';

/** What an import does to the games in progress. */
export interface SaveChanges {
  /** Those that carry on from the backup. */
  saves: number;
  /** Those here that give way to one that is further on, and become spares. */
  displaced: number;
  /** The backup's that become spares. */
  spares: number;
  /** Those here that were played to their end on the other device. */
  ended: number;
}

type KeyedCopy = Copy & { readonly key: string; readonly address: string };

/** Works out the changes. In a transaction that can write, it makes them too. */
export async function mergeSaves(
  transaction: Reading,
  { schema, finished, saves }: BackedUpGame,
): Promise<SaveChanges> {
  const { results, replays } = logOf(schema);
  const collection = saveCollectionOf(schema);
  const changes = { saves: 0, displaced: 0, spares: 0, ended: 0 };

  const copies: KeyedCopy[] = [];
  const add = (key: string, save: Saved, savedAt: number, isHere: boolean): number =>
    copies.push({ ...parseSaveKey(key), key, save, savedAt, isHere });
  for (const [key, { data, savedAt }] of await collection.getAll(transaction)) {
    add(key, withNotedTime(key, data), savedAt, true);
  }
  for (const { address, save, savedAt } of saves) add(address, save, savedAt, false);

  /** Whether some ending of the game, here or in the backup, has every move of this copy. */
  async function isOver({ save }: Copy): Promise<boolean> {
    const origin = originOf(save.id);
    const endings: Finished<Logged, unknown>[] = finished.filter(
      ({ result }) => result.id.startsWith(origin) && originOf(result.id) === origin,
    );
    for (const result of await results.forksOf(transaction, origin)) {
      endings.push({ result, replay: (await replays.get(transaction, result.id))?.data });
    }
    return endings.some(({ result, replay }) => schema.moves.areInEnding(save, result, replay));
  }

  async function put(key: string, { save, savedAt }: Copy): Promise<void> {
    if (!canWrite(transaction)) return;
    const id = (await results.has(transaction, save.id)) ? forkOf(save.id) : save.id;
    await collection.put(transaction, key, { data: { ...save, id }, savedAt, stamp: newId() });
  }

  for (const address of new Set(copies.map((copy) => copy.address))) {
    const all = copies.filter((copy) => copy.address === address);
    const areOver = await Promise.all(all.map(isOver));
    const live = all.filter((_, index) => !areOver[index]);
    const { current, spares } = chooseAmong(live, schema.moves);
    const before = all.find(({ isHere, isSpare }) => isHere && !isSpare);
    if (before && !live.includes(before) && before.savedAt !== NOT_BEGUN) changes.ended++;

    for (const copy of all) {
      const stays = copy.isSpare ? spares.includes(copy) : copy === current;
      if (copy.isHere && !stays && canWrite(transaction))
        await collection.delete(transaction, copy.key);
    }
    for (const copy of spares.filter(({ isHere, isSpare }) => !(isHere && isSpare))) {
      changes[copy.isHere ? 'displaced' : 'spares']++;
      await put(spareKeyFor(address), copy);
    }
    if (!current) continue;
    if (current !== before) changes.saves++;
    if (current !== before && canWrite(transaction)) {
      transaction.addEventListener('complete', () => forgetClock(address));
    }
    // A game that goes on here after it has ended elsewhere needs an id that the log lacks.
    if (current !== before || (await results.has(transaction, current.save.id))) {
      await put(address, current);
    }
  }
  return changes;
}
