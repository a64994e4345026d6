import { clamp } from '../../../lib/numbers';
import type { Beat } from '../../coach/beat';
import type { Message } from '../../coach/message';
import type { BoardProps } from '../board/Board';

export type AnyBeat = Beat<Pick<Message<Record<string, unknown>>, 'cells'>>;

/** A page that Back has restored may be past the end of a proof that an update has shortened. */
export function pageWithin(beats: readonly unknown[], page: number): number {
  return clamp(page, 0, beats.length - 1);
}

/** What a board needs to show one of some beats. With no beats it is nothing. */
export function beatOnBoard(
  beats: readonly AnyBeat[] | undefined,
  page: number,
): Pick<BoardProps, 'picture' | 'story'> {
  if (!beats) return {};
  const at = pageWithin(beats, page);
  const { sentence, picture } = beats[at];
  const later = beats.slice(at + 1).map((beat) => beat.picture);
  return { picture, story: { subject: sentence.cells, later } };
}
