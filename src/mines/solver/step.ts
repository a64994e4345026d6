import type { Grade } from '../rules/grade';
import type { Cell } from '../rules/field';

/** One deduction: by `rule`, the numbers at `clues` settle the cells in `safe` and `mines`. */
export interface Step {
  readonly rule: Grade;
  readonly clues: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}
