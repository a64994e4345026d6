import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { MAP_ART } from './scenery/landmarks';
import { svgOf } from './scenery/pen';

test('the map’s landmarks', () => {
  writeFileSync(new URL('../../public/places/map.svg', import.meta.url), svgOf(MAP_ART));
});
