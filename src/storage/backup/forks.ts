import type { MoveRules, Saved } from '../../lib/gameSchema';
import { originOf } from '../ids';

/** A game in progress at one address, on this device or in a backup. */
export interface Copy {
  readonly save: Saved;
  readonly savedAt: number;
  readonly isSpare: boolean;
  readonly isHere: boolean;
}

export interface Choice<Each> {
  /** The game that the address is to hold. */
  readonly current?: Each;
  readonly spares: readonly Each[];
}

/**
 * Chooses among the copies at one address, with this device's listed first. One is dropped only if
 * another has all its moves. Both devices come to the same choice, and so do the same two again.
 */
export function chooseAmong<Each extends Copy>(
  copies: readonly Each[],
  moves: Pick<MoveRules<Saved, unknown, unknown>, 'count' | 'areIn'>,
): Choice<Each> {
  const isIn = (copy: Each, other: Each): boolean =>
    originOf(copy.save.id) === originOf(other.save.id) && moves.areIn(copy.save, other.save);
  const survivors = copies.filter(
    (copy, index) =>
      !copies.some((other, at) => isIn(copy, other) && (at < index || !isIn(other, copy))),
  );

  // A spare stays one, unless a device has that game at its address.
  const contenders = survivors.flatMap((copy) => {
    const absorbed = copies.filter((other) => isIn(other, copy));
    const playedAt = Math.max(...absorbed.map(({ savedAt }) => savedAt));
    const count = moves.count(copy.save);
    return absorbed.every(({ isSpare }) => isSpare) ? [] : [{ copy, count, playedAt }];
  });
  // Of two boards with no move, the one that the player has seen here stays.
  const current = contenders.sort(
    (a, b) => b.count - a.count || (a.count && b.playedAt - a.playedAt),
  )[0]?.copy;
  return {
    current,
    spares: survivors.filter((copy) => copy !== current && moves.count(copy.save) > 0),
  };
}
