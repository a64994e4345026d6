import { clamp } from '../../../lib/numbers';
import type { Beat } from '../../coach/beat';
import type { Message } from '../../coach/message';
import type { BoardProps } from '../board/Board';

type AnyBeat = Beat<Pick<Message<Record<string, unknown>>, 'cells'>>;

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
  const { picture, inFull } = beats[at];
  // A beat that speaks of no cell waits where the next one will be.
  const subject = beats.slice(at).find(({ sentence }) => sentence.cells.length > 0)?.sentence.cells;
  // A beat that sums up other steps may range far, and is framed by itself.
  const argument = inFull ? [picture] : beats.flatMap((beat) => (beat.inFull ? [] : beat.picture));
  return { picture, story: { subject: subject ?? [], argument } };
}
