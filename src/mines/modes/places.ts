import type { Phrase } from '../../lib/phrase';
import { TERRAINS, type Terrain } from '../../lib/terrain';
import { REGIONS } from '../puzzles/regions';
import { LEVELS_IN_TIER, TIERS } from './levels';
import type { Progress } from './records';
import { PLACES } from './regions';
import { puzzlesIn } from './trail';

/** The name of a tier or a region. */
export function placeName(terrain: Terrain): Phrase {
  const index = TERRAINS.indexOf(terrain);
  return (TIERS[index] ?? PLACES[REGIONS[index - TIERS.length]]).name;
}

/** The tiers whose last level is cleared, and the regions with every puzzle done. */
export function finishedPlaces({ levels, trail }: Progress): Terrain[] {
  return [
    ...TERRAINS.filter((_, tier) => tier < TIERS.length && (tier + 1) * LEVELS_IN_TIER in levels),
    ...REGIONS.filter((region) => puzzlesIn(region).every((number) => number in trail)),
  ];
}
