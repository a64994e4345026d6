import { Refusal } from '../../lib/refusal';
import type { CoachMessage, CoachMessages } from '../coach/coachMessages';
import { EXERCISE_WORDING } from './exerciseText';
import { HINT_WORDING } from './hintText';
import { messageText, type CellNamer, type MessageWording } from './messageText';
import { refusalText } from './refusals';
import { REVIEW_WORDING } from './reviewText';

const COACH_WORDING: MessageWording<CoachMessages> = {
  ...HINT_WORDING,
  ...REVIEW_WORDING,
  ...EXERCISE_WORDING,
  refused: ({ code, values }) => refusalText(new Refusal(code, values)),
};

/** Any message of the coach, in words. A game needs only `hintText`. */
export function coachText(message: CoachMessage, nameOf: CellNamer): string {
  return messageText<CoachMessages>(COACH_WORDING, message, nameOf);
}
