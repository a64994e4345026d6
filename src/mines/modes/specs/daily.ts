import { isRealDate, isSameYear, noonOf } from '../../../lib/dates';
import { preciseTime } from '../../../lib/format';
import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import { firstWinRank, isFairAttempt, isWin, type Progress, type Result } from '../records';
import { checkDate } from '../refusals';
import { newRecord, type ModeSpec } from '../spec';
import { countsFor, streakNote } from '../streak';

interface DailyMode {
  readonly type: 'daily';
  readonly date: string;
}

type Day = Progress['dailies'][string];

const ROUTE = route('/mines/daily/*?');

const addressOf = (date: string): string => ROUTE.path({ '*': date });
const dateOf = (kind: string): string => kind.slice('daily/'.length);

/** One board for each date, the same for everyone. */
export const DAILY: ModeSpec<DailyMode> = {
  type: 'daily',

  modeAt(path, today) {
    const parts = ROUTE.match(path);
    return parts && { type: 'daily', date: parts['*'] || today };
  },
  addressOf: ({ date }) => addressOf(date),
  check: ({ date }, today) => checkDate(date, today),

  deal: async ({ date }, dealer) => newRecord(await dealer.ask('dailyBoard', date)),
  seededBoard: ({ date }, { dailyBoard }) => dailyBoard(date),
  opensOnWin: true,
  hints: 3,

  title({ date }, today) {
    if (!isRealDate(date)) return /*i18n*/ { id: 'daily.undated', message: 'Daily' };
    const values = { date: noonOf(date) };
    return isSameYear(date, today)
      ? /*i18n*/ { id: 'daily.title', message: 'Daily, {date, date, ::dMMM}', values }
      : /*i18n*/ { id: 'daily.titleWithYear', message: 'Daily, {date, date, ::dMMMy}', values };
  },

  kindOf: ({ date }) => `daily/${date}`,
  afterword({ date }, result, progress, today) {
    const earlier = progress.dailies[date]?.endings.filter((at) => at < result.endedAt) ?? [];
    const values = { attempt: earlier.length + 1 };
    return {
      share: {
        heading: /*i18n*/ { id: 'daily.attempt', message: 'Attempt {attempt}.', values },
        note: isWin(result) ? streakNote(date, result, progress, today) : undefined,
        text: shareText(date, result, values.attempt),
        isLate: isWin(result) && !countsFor(date, result),
      },
    };
  },

  log: {
    isKind: (kind) => isRealDate(dateOf(kind)),
    groupName: () => /*i18n*/ ({ id: 'daily.group', message: 'The Daily' }),
    gameName(kind) {
      const values = { date: noonOf(dateOf(kind)) };
      return /*i18n*/ { id: 'daily.game', message: 'Daily of {date, date, medium}', values };
    },
    addressOf: (kind) => addressOf(dateOf(kind)),
    records: 'first attempt',
    recordOf: () => 'daily',
    firstAttempts: {
      isTried: (kind, { dailies }) => dateOf(kind) in dailies,
      bestTime: ({ dailies }) =>
        Object.values(dailies).reduce((best, day) => Math.min(best, day.time ?? best), Infinity),
    },
    keepsSeal: true,
    rankToKeep: firstWinRank,
    hidesMines: (kind, { dailies }) => !dailies[dateOf(kind)]?.cleared,
    addTo,
    // The calendar counts every attempt.
    feats: ({ id }) => ({ [`attempt ${id}`]: 0 }),
  },
};

function addTo({ dailies }: Progress, result: Result): void {
  const date = dateOf(result.kind);
  const before = dailies[date] as Day | undefined;
  const own = {
    time: isFairAttempt(result) ? result.time : null,
    firstTry: isWin(result) && !result.retried && !result.relaxed,
  };
  // Of two that ended together, the better is taken, so that their order makes no difference.
  const lead = (other: Day): number =>
    other.endings[0] - result.endedAt ||
    (other.time ?? Infinity) - (own.time ?? Infinity) ||
    Number(own.firstTry) - Number(other.firstTry);
  const { time, firstTry } = !before || lead(before) > 0 ? own : before;
  dailies[date] = {
    endings: [...(before?.endings ?? []), result.endedAt].sort((a, b) => a - b),
    cleared: before?.cleared || isWin(result),
    onItsDay: before?.onItsDay || (isWin(result) && countsFor(date, result)),
    time,
    firstTry,
  };
}

/** It says nothing about the board. */
function shareText(date: string, result: Result, attempt: number): Phrase {
  const { hints, time } = result;
  const values = { date: noonOf(date), time: preciseTime(time), attempt, hints };
  if (result.relaxed) {
    return /*i18n*/ {
      id: 'daily.shareRelaxed',
      message:
        'Surefoot Daily, {date, date, long}: cleared in relaxed play on attempt {attempt}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}.',
      values,
    };
  }
  return isWin(result)
    ? /*i18n*/ {
        id: 'daily.shareWin',
        message:
          'Surefoot Daily, {date, date, long}: cleared in {time} on attempt {attempt}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}.',
        values,
      }
    : /*i18n*/ {
        id: 'daily.shareLoss',
        message:
          'Surefoot Daily, {date, date, long}: not cleared on attempt {attempt}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}.',
        values,
      };
}
