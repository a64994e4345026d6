import { BLOCKS } from '../blocks/ui/entry';
import { MINES, RUSH } from '../mines/ui/entry';
import type { AnyGame } from '../storage/backup/format';
import { TILES } from '../tiles/ui/entry';
import type { GameEntry } from '../ui/gameEntry';

/** Every game. The first owns the home screen. Routes, statistics and backups all follow this list. */
export const GAMES: readonly GameEntry[] = [MINES, RUSH, TILES, BLOCKS];

export async function loadSchemas(): Promise<AnyGame[]> {
  const records = await Promise.all(GAMES.map((game) => game.loadRecords()));
  return records.map(({ schema }) => schema);
}
