import { isRealDate, isSameYear, noonOf } from '../../../lib/dates';
import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import { regionOfDate } from '../../puzzles/regions';
import { puzzleRecord, puzzleTraits } from '../puzzle';
import { firstWinRank, isPerfect, isWin, type Result } from '../records';
import { checkDate } from '../refusals';
import { PLACES } from '../regions';
import type { ModeSpec } from '../spec';
import { countsFor, streakNote } from '../streak';

interface DailyPuzzleMode {
  readonly type: 'puzzle';
  readonly date: string;
}

const ROUTE = route('/mines/puzzle/*?');
const NAME = /*i18n*/ { id: 'puzzle.name', message: 'Daily puzzle' };

const addressOf = (date: string): string => ROUTE.path({ '*': date });
const dateOf = (kind: string): string => kind.slice('puzzle/'.length);

/** One puzzle for each date, the same for everyone. */
export const DAILY_PUZZLE: ModeSpec<DailyPuzzleMode> = {
  type: 'puzzle',

  modeAt(path, today) {
    const parts = ROUTE.match(path);
    return parts && { type: 'puzzle', date: parts['*'] || today };
  },
  addressOf: ({ date }) => addressOf(date),
  check: ({ date }, today) => checkDate(date, today),

  deal: async ({ date }, dealer) => puzzleRecord(await dealer.askPuzzle('daily', date)),
  // An address is drawn for a moment before it is refused.
  ...puzzleTraits<DailyPuzzleMode>(({ date }) =>
    isRealDate(date) ? regionOfDate(date) : 'orchard',
  ),
  opensOnWin: true,

  title({ date }, today) {
    if (!isRealDate(date)) return NAME;
    const values = { date: noonOf(date) };
    return isSameYear(date, today)
      ? /*i18n*/ { id: 'puzzle.title', message: 'Puzzle, {date, date, ::dMMM}', values }
      : /*i18n*/ { id: 'puzzle.titleWithYear', message: 'Puzzle, {date, date, ::dMMMy}', values };
  },
  caption: ({ date }) => [PLACES[regionOfDate(date)].name],

  kindOf: ({ date }) => `puzzle/${date}`,
  afterword({ date }, result, progress, today) {
    if (!isWin(result)) return {};
    return {
      share: {
        heading: /*i18n*/ { id: 'puzzle.heading', message: 'The Daily puzzle is done.' },
        note: streakNote(date, result, progress, today),
        text: shareText(date, result),
        isLate: !countsFor(date, result),
      },
    };
  },

  log: {
    isKind: (kind) => isRealDate(dateOf(kind)),
    groupName: () => NAME,
    gameName(kind) {
      const values = { date: noonOf(dateOf(kind)) };
      return /*i18n*/ { id: 'puzzle.game', message: 'Puzzle of {date, date, medium}', values };
    },
    addressOf: (kind) => addressOf(dateOf(kind)),
    regionOf: (kind) => regionOfDate(dateOf(kind)),
    records: 'none',
    rankToKeep: firstWinRank,
    addTo({ dailyPuzzles }, result) {
      if (!isWin(result)) return;
      const date = dateOf(result.kind);
      const before = dailyPuzzles[date] ?? { perfect: false, onItsDay: false };
      dailyPuzzles[date] = {
        perfect: before.perfect || isPerfect(result),
        onItsDay: before.onItsDay || countsFor(date, result),
      };
    },
    // The perfect clear and the one on its day may be two games.
    feats: (result) =>
      isWin(result)
        ? {
            [`stamp at ${result.kind}`]: Number(isPerfect(result)),
            ...(countsFor(dateOf(result.kind), result) && { [`day of ${result.kind}`]: 0 }),
          }
        : {},
  },
};

/** It says nothing about the board. A second try is owned up to, since it is easier. */
function shareText(date: string, result: Result): Phrase {
  const { hints, stops = 0, retried } = result;
  const values = { date: noonOf(date), hints, stops, retried: String(retried) };
  return isPerfect(result)
    ? /*i18n*/ {
        id: 'puzzle.sharePerfect',
        message:
          'Surefoot Daily puzzle, {date, date, long}: {retried, select, true {perfect on a retry} other {perfect}}.',
        values,
      }
    : /*i18n*/ {
        id: 'puzzle.share',
        message:
          'Surefoot Daily puzzle, {date, date, long}: cleared with {hints, plural, =0 {no hints} one {# hint} other {# hints}} and {stops, plural, =0 {no unproven digs} one {# unproven dig} other {# unproven digs}}.',
        values,
      };
}
