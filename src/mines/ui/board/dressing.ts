import type { FunctionComponent } from 'preact';
import type { Point } from '../../../platform/gestures/contact';
import type { Cell } from '../../rules/field';
import type { Face } from '../../rules/visible';
import type { ClueId } from '../../solver/clues';
import type { Geometry, Surround } from './geometry';
import type { Look } from './looks';

/** What a puzzle adds to its board: totals, plots, and clues that light up. Like the board, it knows no mine. */
export interface Dressing {
  readonly surround: Surround;
  /** Gives the rest of each cell's look. */
  dresser(faces: readonly Face[], isBusy: boolean): (cell: Cell) => Partial<Look>;
  /** Lies over the cells, and under any picture. */
  readonly Layer: FunctionComponent<LayerProps>;
}

export interface LayerProps {
  readonly geometry: Geometry;
  readonly faces: readonly Face[];
  /** The cell under the keyboard's cursor. */
  readonly focused?: Cell;
  /** The clues that the picture draws for itself. */
  readonly read: readonly ClueId[];
  /** Whether a beat has the board. */
  readonly isBusy: boolean;
  /** The cell under a point of the page. */
  readonly cellAt: (point: Point) => Cell | undefined;
}
