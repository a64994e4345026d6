import type { Terrain } from '../../../lib/terrain';

/** Each place's sign, as an icon. */
export const SYMBOLS: Readonly<Record<Terrain, string>> = {
  meadow: 'M7 4l3 2.5L12 3l2 3.5L17 4v4a5 5 0 0 1-10 0zM12 13v8m0-1 5-4m-5 4-5-4',
  marsh:
    'M3 20.5h18M8.5 20v-8m0-7V3M7 6.5a1.5 1.5 0 0 1 3 0v4a1.5 1.5 0 0 1-3 0zM15.5 20v-5m0-7V6M14 9.5a1.5 1.5 0 0 1 3 0v4a1.5 1.5 0 0 1-3 0z',
  dunes: 'M2.5 19Q7 12 10 11q5 3 7 8zm12-4q2-2 3-2 3 2 4.5 6H17M17 4a2.5 2.5 0 1 0 .01 0',
  ridge: 'M12 3l5 7h-2.5l4.5 7H5l4.5-7H7zm0 14v4',
  orchard: 'M12 3a6.5 6.5 0 1 0 .01 0M12 11v10m-4 0h8',
  moor: 'M3 20h18M12 16V5M8.5 16 6 8m9.5 8L18 8',
  terraces: 'M3 20v-5h6v-5h6V5h6v15z',
  causeway: 'm12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z',
  fields: 'M3.5 4.5h17v15h-17zm7 0v15m0-7h10m-5 0v7',
  summit: 'M2.5 20 10 5l4.5 9L17 10.5 21.5 20z',
};
