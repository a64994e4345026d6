import { t } from '@lingui/core/macro';
import { dateText } from '../../i18n/intl';
import type { Wording } from '../../i18n/wording';
import type { ModeRefusals } from '../modes/refusals';

export const MODE_REFUSALS: Wording<ModeRefusals> = {
  noSuchLevel: ({ levelCount }) => t`There is no such level. They go from 1 to ${levelCount}.`,
  noSuchPuzzle: ({ puzzleCount }) =>
    t`There is no such puzzle. The Trail goes from 1 to ${puzzleCount}.`,
  puzzleNeedsGuess: () =>
    t`This puzzle needs a guess. Only proven digs open, so it could never be finished.`,
  puzzleAllOpen: () => t`This puzzle has nothing to dig: every safe cell is open from the start.`,
  noSuchDate: ({ today }) =>
    t`There is no such date. A Daily is named by year, month and day: ${today}.`,
  futureDate({ date }) {
    const day = dateText(date);
    return t`${day} is in the future. Its Daily opens on that day.`;
  },
  freeWidth: ({ lowest, highest }) =>
    t`The width must be a whole number from ${lowest} to ${highest}.`,
  freeHeight: ({ lowest, highest }) =>
    t`The height must be a whole number from ${lowest} to ${highest}.`,
  freeMineCount: ({ lowest, highest }) =>
    t`The number of mines must be a whole number from ${lowest} to ${highest}.`,
  noSuchGame: () => t`That game is not on this device.`,
  noSuchMove: () => t`That game had no such move.`,
};
