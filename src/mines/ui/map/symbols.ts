import type { Terrain } from '../../../lib/terrain';

/** Each place's sign, as an icon. */
export const SYMBOLS: Readonly<Record<Terrain, string>> = {
  meadow: 'M12 4a4 4 0 1 0 .01 0M12 12v9m0-2 5-4',
  marsh: 'M3 20h18M9 20V4m6 16V8',
  dunes: 'M2 17q6-12 12 0m-3-4q5-7 11 4',
  ridge: 'M2 19l5-9 4 5 4-8 7 12z',
  orchard: 'M12 3a6.5 6.5 0 1 0 .01 0M12 11v10m-4 0h8',
  moor: 'M3 20h18M12 16V5M8.5 16 6 8m9.5 8L18 8',
  terraces: 'M3 20v-5h6v-5h6V5h6v15z',
  causeway: 'm12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z',
  fields: 'M3.5 4.5h17v15h-17zm7 0v15m0-7h10m-5 0v7',
  summit: 'M2.5 20 10 5l4.5 9L17 10.5 21.5 20z',
};
