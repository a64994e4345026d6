import { refusalsOf } from '../../lib/refusal';

/** The whole numbers that are allowed. */
export interface Bounds {
  readonly lowest: number;
  readonly highest: number;
}

export interface ModeRefusals {
  noSuchLevel: { levelCount: number };
  noSuchDate: { today: string };
  futureDate: { date: string };
  freeWidth: Bounds;
  freeHeight: Bounds;
  freeMineCount: Bounds;
  noSuchGame: void;
  noSuchMove: void;
}

export const refusal = refusalsOf<ModeRefusals>();
