/** The Trail's regions, in order. Each but the last brings one new idea. */
export const REGIONS = ['orchard', 'moor', 'terraces', 'causeway', 'fields', 'summit'] as const;

export type Region = (typeof REGIONS)[number];

/** How hard an endless puzzle is. */
export const STRENGTHS = ['gentle', 'steady', 'steep'] as const;

export type Strength = (typeof STRENGTHS)[number];

export interface EndlessRequest {
  readonly region: Region;
  readonly strength: Strength;
  readonly seed: number;
}

export const PUZZLES_IN_REGION = 30;
export const TRAIL_LENGTH = REGIONS.length * PUZZLES_IN_REGION;

/** Of a puzzle of the Trail, which is counted from 1. */
export function regionOf(number: number): Region {
  return REGIONS[Math.floor((number - 1) / PUZZLES_IN_REGION)];
}

/** Six regions and seven weekdays drift apart, so every idea comes at every strength. */
export function regionOfDate(date: string): Region {
  const day = Date.parse(date) / 86_400_000;
  return REGIONS.at(day % REGIONS.length)!;
}
