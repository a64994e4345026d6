import type { Intent } from '../rules/move';
import type { HintMessage } from './hintMessages';
import type { LessonId } from './lessonTable';
import type { Picture } from './picture';

/** One page of a hint: one sentence, and the picture with one change made to it. */
export interface Beat<Sentence = HintMessage> {
  /** The view goes to the cells that it speaks of. */
  readonly sentence: Sentence;
  readonly picture: Picture;
  /** The steps that it sums up, for those who get the proof in words alone. */
  readonly inFull?: readonly Sentence[];
  /** The lesson that teaches its step. */
  readonly lesson?: LessonId;
}

export interface Hint {
  readonly beats: readonly Beat[];
  /** What the offer on the last beat does, in order. */
  readonly moves: readonly Intent[];
  /** The label of that offer's button. */
  readonly offer: HintMessage;
}

/** The same beats, with more in each picture. What a picture has of its own comes first. */
export function over<Sentence>(
  backdrop: Picture,
  beats: readonly Beat<Sentence>[],
): Beat<Sentence>[] {
  return beats.map((beat) => ({ ...beat, picture: { ...backdrop, ...beat.picture } }));
}
