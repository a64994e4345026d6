import { blocksSchema } from '../../blocks/rules/records';
import { localDate } from '../../lib/dates';
import { minesSchema } from '../../mines/modes/schema';
import { download, offerToShare } from '../../platform/share';
import { exportBackup } from '../../storage/backup/exportBackup';
import { anyGame } from '../../storage/backup/format';
import { tilesSchema } from '../../tiles/rules/records';

/** Every game that stores anything. One that is missing here is missing from backups. */
export const GAMES = [anyGame(minesSchema), anyGame(tilesSchema), anyGame(blocksSchema)];

export function gameName(game: string): string {
  return game[0].toUpperCase() + game.slice(1);
}

/** Hands the player a backup, and returns a sentence that says so. */
export async function exportAll(toShare = false): Promise<string> {
  const { file: content, isComplete } = await exportBackup(GAMES);
  const file = new File([content], `surefoot-backup-${localDate(new Date())}.json`, {
    type: content.type,
  });
  // Some browsers offer to share a file and then refuse one of JSON.
  const isShared = toShare && (await offerToShare({ files: [file] }));
  if (!isShared) download(file);
  const done = `${isShared ? 'Made' : 'Downloaded'} ${file.name}.`;
  return isComplete ? done : `${done} Storage cannot be read, so it has only what is not saved.`;
}
