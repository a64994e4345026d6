import { Refusal } from '../../lib/refusal';
import type { CoachMessage, CoachMessages } from '../coach/coachMessages';
import { EXERCISE_WORDING } from './exerciseText';
import { HINT_WORDING } from './hintText';
import { messageText, type MessageWording } from './messageText';
import type { Naming } from './naming';
import { refusalText } from './refusals';
import { REVIEW_WORDING } from './reviewText';

const COACH_WORDING: MessageWording<CoachMessages> = {
  ...HINT_WORDING,
  ...REVIEW_WORDING,
  ...EXERCISE_WORDING,
  refused: ({ code, values }) => refusalText(new Refusal(code, values)),
};

/** Any message of the coach, in words. A game needs only `hintText`. */
export function coachText(message: CoachMessage, naming: Naming): string {
  return messageText<CoachMessages>(COACH_WORDING, message, naming);
}
