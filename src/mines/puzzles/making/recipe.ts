import type { Field } from '../../rules/field';

/** What a puzzle is to be like. Shares are whole percentages, so that all sums are exact. */
export interface Recipe {
  readonly field: Field;
  /** The mines, give or take one. */
  readonly mines: number;
  /** The most cells that may be open at the start. */
  readonly open: number;
  readonly blanks: number;
  /** Rows and columns that have a total. */
  readonly lines: number;
  readonly plots: number;
  /** Sticking points in a hundred hidden safe cells. */
  readonly density: number;
  /** The share of the sticking points that should need more than `subset`. */
  readonly hardShare: number;
  /** Whether the first dig must already meet the blanks or need the totals. */
  readonly teaches?: boolean;
  /** Rounds of `chain`. */
  readonly chains?: number;
  /** Rounds of `count`. */
  readonly counts?: number;
}
