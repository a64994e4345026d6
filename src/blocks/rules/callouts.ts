import type { Game, Landing } from './game';
import { MODES } from './modes';
import type { Spin } from './scoring';
import { levelOf } from './time';

/** Something about a lock that is worth naming on the field. */
export type Callout =
  | { readonly type: 'backToBack' | 'perfect' }
  | { readonly type: 'clear'; readonly spin: Spin; readonly lines: number }
  | { readonly type: 'combo'; readonly count: number }
  | { readonly type: 'level'; readonly level: number };

/** `game` is as the landing left it. A plain single has no name. */
export function calloutsOf(game: Game, landing: Landing): Callout[] {
  const { lines, spin, combo, backToBack, perfect } = landing;
  const level = levelOf(game.lines);
  const callouts: Callout[] = [];
  if (MODES[game.mode].namesClears) {
    if (backToBack) callouts.push({ type: 'backToBack' });
    if (spin !== 'none' || lines > 1) callouts.push({ type: 'clear', spin, lines });
    if (combo > 0) callouts.push({ type: 'combo', count: combo });
    if (perfect) callouts.push({ type: 'perfect' });
  }
  if (level > levelOf(game.lines - lines)) callouts.push({ type: 'level', level });
  return callouts;
}
