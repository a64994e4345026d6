import { BLOCKS } from '../blocks/ui/entry';
import { MINES } from '../mines/ui/entry';
import { TILES } from '../tiles/ui/entry';
import type { GameEntry } from '../ui/gameEntry';

/** Every game. The first owns the home screen. Routes, statistics and backups all follow this list. */
export const GAMES: readonly GameEntry[] = [MINES, TILES, BLOCKS];
