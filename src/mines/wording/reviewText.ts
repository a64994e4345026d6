import { plural, t } from '@lingui/core/macro';
import { phraseText } from '../../i18n/phrase';
import { clockTime } from '../../lib/format';
import type { ReviewMessages } from '../coach/coachMessages';
import type { StepKind } from '../coach/pace';
import type { Verdict } from '../coach/verdicts';
import { GRADE_NAMES } from '../modes/grades';
import { LESSON_TITLES } from './lessonText';
import type { MessageWording } from './messageText';

export const VERDICT_NAMES: Record<Verdict, () => string> = {
  safe: () => t({ message: 'safe', context: 'verdict on a move' }),
  proven: () => t({ message: 'proven', context: 'verdict on a move' }),
  lucky: () => t({ message: 'lucky', context: 'verdict on a move' }),
  forced: () => t({ message: 'forced', context: 'verdict on a move' }),
  mistake: () => t({ message: 'mistake', context: 'verdict on a move' }),
};

export const STEP_KIND_NAMES: Record<StepKind, () => string> = {
  ...LESSON_TITLES,
  single: () => phraseText(GRADE_NAMES.single),
  '1-1': () => '1-1',
  guess: () => t({ message: 'A guess', context: 'kind of step' }),
};

const MOVES: Record<ReviewMessages['move']['action'], (cell: string) => string> = {
  dig: (cell) => t`Dig ${cell}`,
  chord: (cell) => t`Chord ${cell}`,
  flag: (cell) => t`Flag ${cell}`,
  question: (cell) => t`Question ${cell}`,
  flagAround: (cell) => t`Flag around ${cell}`,
  stop: (cell) => t`Dig ${cell}, stopped`,
  unmark: (cell) => t`Unmark ${cell}`,
};

export const REVIEW_WORDING: MessageWording<ReviewMessages> = {
  move: ({ action, cell }) => MOVES[action](cell),
  hintMove: () => t`Hint`,
  safeFirstDig: () => t`Nothing can be proved yet, but the first dig is always safe.`,
  provenSafe: () => t`The numbers prove this move safe.`,
  flagWasWrong: ({ cell, move }) => t`The flag at ${cell}, planted at move ${move}, was wrong.`,
  provenMine: ({ cell, chance }) =>
    t`The chance of a mine at ${cell} was ${chance}: the numbers proved it.`,
  forcedGuess: ({ cell, chance }) =>
    t`The chance of a mine at ${cell} was ${chance}, and no cell was provably safe.`,
  needlessRisk: ({ cell, chance }) =>
    t`The chance of a mine at ${cell} was ${chance}, while another cell was provably safe.`,
  wentOff: () => t`It went off.`,
  paused: ({ time }) => {
    const seconds = Math.round(time / 1000);
    return plural(seconds, {
      one: `You paused for ${seconds} second.`,
      other: `You paused for ${seconds} seconds.`,
    });
  },
  thereToFind: ({ cell }) => t`${cell} was there to find.`,
  lastMove: ({ time }) => {
    const clock = clockTime(time);
    return t`The last move came at ${clock}.`;
  },
  stopped: ({ cell }) => t`The clues left room for a mine at ${cell}, so it did not open.`,
  notJudged: () => t`Only digs and chords are judged.`,
  openedNothing: () => t`This move opened nothing.`,
  tooTangled: () => t`This position is too tangled to judge.`,
  judging: () => t`Judging…`,
};
