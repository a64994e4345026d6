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
  itsChance: ({ chance }) => t`Its chance of a mine is ${chance}.`,
  unprovenFlag: ({ cell }) => t`Nothing proves a mine at ${cell}.`,
  unprovenDig: ({ cell }) => t`Nothing proves that ${cell} is safe.`,
  anotherIsCertain: () => t`Another cell is certain.`,
  goodGuess: ({ cell }) => t`Right: ${cell} is as good a guess as any.`,
  poorGuess: ({ cell }) => t`${cell} is not the best guess.`,
  anotherIsSafer: () => t`Another cell is safer.`,
  emptyChord: () => t`Nothing opens there.`,
  chordNeeds: () =>
    t`A chord needs a number with all of its mines flagged, and a hidden cell to spare.`,
  chordInstead: () => t`This time, tap the marked number itself.`,
  notChecked: () => t`That could not be checked.`,
  tryAgain: () => t`Try again.`,
};
