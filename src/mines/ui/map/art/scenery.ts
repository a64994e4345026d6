import type { Terrain } from '../../../../lib/terrain';
import type { Drawing, Land } from './land';
import { causeway, fields, moor, orchard, summit, terraces } from './regions';
import { dunes, marsh, meadow, ridge } from './tiers';

interface Scenery {
  /** The height between contours. Steep places have many. */
  readonly interval: number;
  readonly draw: (land: Land, drawing: Drawing) => void;
}

export const SCENERY: Readonly<Record<Terrain, Scenery>> = {
  meadow: { interval: 0.17, draw: meadow },
  marsh: { interval: 0.3, draw: marsh },
  dunes: { interval: 0.14, draw: dunes },
  ridge: { interval: 0.08, draw: ridge },
  orchard: { interval: 0.2, draw: orchard },
  moor: { interval: 0.16, draw: moor },
  terraces: { interval: 0.13, draw: terraces },
  causeway: { interval: 0.3, draw: causeway },
  fields: { interval: 0.4, draw: fields },
  summit: { interval: 0.075, draw: summit },
};
