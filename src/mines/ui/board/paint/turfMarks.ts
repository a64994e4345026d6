import type { Terrain } from '../../../../lib/terrain';

/**
 * What grows or lies on each place's turf, as strokes on a square of side 24. They keep to the
 * corners, so that none is taken for a symbol or for a plot's pattern.
 */
export const TURF_MARKS: Readonly<Record<Terrain, string>> = {
  meadow: 'M5 20l-1-3m3 3v-4m2 4 1-3M17 8l-1-3m3 3 1-3',
  marsh: 'M4 19h7m-5-2v-4m3 4v-3M14 6h6m-4 2h3',
  dunes: 'M4 17q4-3 8-1m-6 4q4-2 7-1M13 6q4-2 7 0',
  ridge: 'M4 20l3-5 3 5m0-2 1-1 2 3M15 7l2-3 3 3',
  orchard: 'M7 20q0-4-3-4m3 4q0-5 3-5M17 6h.1M20 8h.1',
  moor: 'M5 18h.1M7 16h.1M9 18h.1M7 19v2M17 6h.1M19 5h.1M18 8h.1',
  terraces: 'M3 20h9m-9-3h6v3M14 5h7m-4 0v3h4',
  causeway: 'M3 18q2-2 4 0t4 0M13 6q2-2 4 0t4 0',
  fields: 'M5 20v-4m2 4v-5m2 5v-4M17 7V5m2 2V5',
  summit: 'M3 16l3 1 1 3m-1-3 3-2M17 4l1 3 3 1',
};
