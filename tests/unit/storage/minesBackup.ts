// Exports and imports the games of Mines, in the tab that was opened last.
import { minesSchema } from '../../../src/mines/modes/schema';
import { settle } from './device';

export const load = (name) => import(`../../../src/storage/backup/${name}.ts`);

export const exported = async () =>
  (await (await load('exportBackup')).exportBackup([minesSchema])).file;

export async function take(file) {
  const backup = await (await load('readBackup')).readBackup(file, [minesSchema]);
  await (await load('importBackup')).importBackup(backup).then(settle);
}
