import { startsWith } from '../../lib/equality';
import { FORK_MARK } from '../../lib/gameSchema';
import type { Position } from './game';

// Inputs are not kept, so two copies of a game cannot be compared move by move. Instead its id
// gains a mark each time that it is taken up from a save, which says how far on it was then.

const SITTING = new RegExp(`${FORK_MARK}\\d+-\\d+-\\w+`, 'g');

/** The id under which a saved game goes on. `tag` tells this sitting from one on another device. */
export function withSitting(id: string, { dealt, ticks }: Position, tag: string): string {
  return `${id}${FORK_MARK}${dealt}-${ticks}-${tag}`;
}

/** Whether the game `laterId` had all the sittings of `id`, and did not part from it before `at`. */
export function leadsTo(id: string, at: Position, laterId: string): boolean {
  const [own, later] = [id, laterId].map((each): string[] => each.match(SITTING) ?? []);
  if (!startsWith(later, own)) return false;
  if (later.length === own.length) return true;
  const [dealt, ticks] = later[own.length].slice(FORK_MARK.length).split('-').map(Number);
  return at.dealt <= dealt && at.ticks <= ticks;
}
