import type { Grade } from '../rules/grade';
import type { Cell } from '../rules/field';
import type { ClueId } from './clues';

/** One deduction: by `rule`, `clues` settle the cells in `safe` and `mines`. */
export interface Step {
  readonly rule: Grade;
  readonly clues: readonly ClueId[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
}
