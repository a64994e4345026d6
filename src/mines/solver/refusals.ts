import { refusalsOf } from '../../lib/refusal';
import type { BoardShape } from '../rules/board';
import type { Size } from '../rules/field';

/** A count of mines with which the request would succeed. */
interface Advice {
  readonly advisedMines: number;
}

export interface SolverRefusals {
  numberContradicts: { readonly cellName: string };
  totalContradicts: { readonly index: number };
  mineCountContradicts: { readonly mineCount: number };
  positionTooTangled: { readonly limit: number };
  boardTooTangled: void;
  noRoomForMines: Size & Advice & { readonly room: number };
  noBoardFound: BoardShape & Advice;
  gradeNotFound: BoardShape & Advice;
  gradeNeedsMoreMines: Advice;
}

export const refusal = refusalsOf<SolverRefusals>();
