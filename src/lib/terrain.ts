/** The ten places, in the order of the journey: the tiers of the levels, then the Trail's regions. */
export const TERRAINS = [
  'meadow',
  'marsh',
  'dunes',
  'ridge',
  'orchard',
  'moor',
  'terraces',
  'causeway',
  'fields',
  'summit',
] as const;

/** Which place something looks like. An element's `data-terrain` gives it that place's inks. */
export type Terrain = (typeof TERRAINS)[number];
