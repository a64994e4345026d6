import { t } from '@lingui/core/macro';
import type { ExerciseMessages } from '../coach/coachMessages';
import { LESSON_SENTENCES } from './lessonText';
import type { MessageWording } from './messageText';

export const EXERCISE_WORDING: MessageWording<ExerciseMessages> = {
  lessonSentence: ({ sentence }) => LESSON_SENTENCES[sentence](),
  digDrill: () => t`Dig a cell that you can prove is safe.`,
  nothingIsSafe: () => t`No cell is provably safe.`,
  guessDrill: () => t`Tap the one with the least risk.`,
  rightAnswer: ({ cell, isMine }) =>
    isMine ? t`Right: ${cell} is a mine.` : t`Right: ${cell} is safe.`,
  wrongAnswer: ({ cell, isMine }) => (isMine ? t`No: ${cell} is a mine.` : t`No: ${cell} is safe.`),
  unprovenFlag: ({ cell, chance }) =>
    t`Nothing proves that ${cell} is a mine: its chance is only ${chance}.`,
  unprovenDig: ({ cell, chance }) =>
    t`Nothing proves that ${cell} is safe: its chance of a mine is ${chance}.`,
  goodGuess: ({ cell, chance }) => t`Right: at ${chance}, ${cell} is as good a guess as any.`,
  poorGuess: ({ cell, chance }) =>
    t`The chance of a mine in ${cell} is ${chance}, and another cell is safer.`,
  emptyChord: () => t`A chord needs a number with all of its mines flagged, and a cell to spare.`,
  chordInstead: () => t`This time, tap the marked number itself.`,
  notChecked: () => t`That could not be checked, so try again.`,
};
