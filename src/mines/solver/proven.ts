import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { oddsWithinLimit, safeByLocalRules } from './odds/odds';

/**
 * Hidden cells that are safe in every layout: all of them, or at least those `wanted` if the cheap
 * rules reach these. Of a position too tangled for exact odds, it has what the cheap rules reach.
 */
export function provenCells(position: Position, wanted?: readonly Cell[]): Set<Cell> {
  const local = wanted && new Set(safeByLocalRules(position));
  if (local && wanted.every((cell) => local.has(cell))) return local;
  return new Set(oddsWithinLimit(position)?.safe ?? local ?? safeByLocalRules(position));
}
