import * as v from 'valibot';
import { TERRAINS, type Terrain } from '../../lib/terrain';
import { preference } from '../../storage/preference';
import { specOf, type Mode } from '../modes/mode';

/** The place that the player has chosen for free play. */
export const freePlace = preference('mines.freePlace', v.picklist(TERRAINS), 'meadow');

/** The place in which a game is played. */
export function terrainOf(mode: Mode): Terrain {
  const spec = specOf(mode);
  return spec.terrain?.(mode) ?? (spec.isFreePlay ? freePlace.value : 'meadow');
}
