import type { Cell } from '../rules/field';
import type { Intent } from '../rules/move';
import type { Sentence } from './sentence';

/** One screenful of a hint: what it says, and what the board shows meanwhile. */
export interface HintPage {
  readonly lines: readonly Sentence[];
  readonly clues: readonly Cell[];
  /** Hidden cells that more than one of the clues touch. */
  readonly shared: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** Mines that earlier pages settled, and that this one relies on. */
  readonly known: readonly Cell[];
  /** The best guess, where nothing is provably safe. */
  readonly guess?: Cell;
  /** The id of the lesson that teaches this step. */
  readonly lesson?: string;
}

export interface Hint {
  /** First where to look, then each step. */
  readonly pages: readonly HintPage[];
  /** What the offer on the last page does, in order. */
  readonly moves: readonly Intent[];
  /** The words on that offer's button, such as "Dig {12}". */
  readonly offer: Sentence;
}

/** A page with no marks on the board but those given. */
export function notice(lines: readonly Sentence[], marks: Partial<HintPage> = {}): HintPage {
  return { lines, clues: [], shared: [], safe: [], mines: [], known: [], ...marks };
}
