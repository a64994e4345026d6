import { blocksSchema } from '../../blocks/rules/records';
import { localDate } from '../../lib/dates';
import { minesSchema } from '../../mines/modes/schema';
import { exportBackup } from '../../storage/backup/exportBackup';
import { anyGame } from '../../storage/backup/format';
import { tilesSchema } from '../../tiles/rules/records';
import { saveFile } from '../../ui/saveFile';

/** Every game that stores anything. One that is missing here is missing from backups. */
export const GAMES = [anyGame(minesSchema), anyGame(tilesSchema), anyGame(blocksSchema)];

export function gameName(game: string): string {
  return game[0].toUpperCase() + game.slice(1);
}

export const ONLY_UNSAVED = 'Storage cannot be read, so it has only what is not saved.';

/** Hands the player a backup, and returns a sentence that says what became of it. */
export async function exportAll(toShare = false): Promise<string> {
  const { file: content, isComplete } = await exportBackup(GAMES);
  const file = new File([content], `surefoot-backup-${localDate(new Date())}.json`, {
    type: content.type,
  });
  const done = await saveFile(file, toShare);
  if (!done) return 'No backup was saved.';
  return isComplete ? done : `${done} ${ONLY_UNSAVED}`;
}
