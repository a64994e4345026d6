import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { mulberry32 } from '../../src/lib/random';
import { TERRAINS } from '../../src/lib/terrain';
import { svgOf } from './scenery/pen';
import { PLACES } from './scenery/places';

test('scenery', () => {
  for (const [seed, terrain] of TERRAINS.entries()) {
    const file = new URL(`../../public/places/${terrain}.svg`, import.meta.url);
    writeFileSync(file, svgOf(PLACES[terrain](mulberry32(seed + 1))));
  }
});
