import type { Cell } from '../rules/field';
import type { Intent } from '../rules/move';
import type { HintMessage } from './hintMessages';
import type { LessonId } from './lessonTable';

/** The sentences of one short paragraph. */
export type Line<Sentence = HintMessage> = readonly Sentence[];

/** What the board shows while a page is up. */
export interface PageMarks {
  /** The cells of the numbers that are its clues. */
  readonly clues: readonly Cell[];
  /** The totals that are its clues, by their places in the position's list. */
  readonly totals: readonly number[];
  /** Hidden cells that more than one of the clues have. */
  readonly shared: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  /** Mines that earlier pages settled, and that this one relies on. */
  readonly known: readonly Cell[];
  /** The best guess, where nothing is provably safe. */
  readonly guess?: Cell;
}

/** One screenful of a hint. */
export interface HintPage<Sentence = HintMessage> extends PageMarks {
  readonly lines: readonly Line<Sentence>[];
  /** The lesson that teaches this step. */
  readonly lesson?: LessonId;
}

export interface Hint {
  /** First where to look, then each step. */
  readonly pages: readonly HintPage[];
  /** What the offer on the last page does, in order. */
  readonly moves: readonly Intent[];
  /** The label of that offer's button. */
  readonly offer: HintMessage;
}

/** A page with no marks on the board but those given. */
export function pageOf<Sentence>(
  lines: readonly Line<Sentence>[],
  marks: Partial<Omit<HintPage, 'lines'>> = {},
): HintPage<Sentence> {
  return { lines, clues: [], totals: [], shared: [], safe: [], mines: [], known: [], ...marks };
}

/** The steps of a proof, under an opening line that takes the place of where to look. */
export function introduced<Sentence>(
  opening: Line<Sentence>,
  [, first, ...rest]: readonly HintPage<Sentence>[],
): HintPage<Sentence>[] {
  return first ? [{ ...first, lines: [opening, ...first.lines] }, ...rest] : [];
}
