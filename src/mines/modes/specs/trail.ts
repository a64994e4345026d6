import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import { PUZZLES_IN_REGION, regionOf, TRAIL_LENGTH } from '../../puzzles/regions';
import { puzzleRecord, puzzleTraits } from '../puzzle';
import { isPerfect, isWin, type Progress } from '../records';
import { refusal } from '../refusals';
import { PLACES } from '../regions';
import type { Afterword, ModeSpec } from '../spec';
import { puzzleAfter, puzzlesIn, type PuzzleUnderWay } from '../trail';
import { ENDLESS } from './endless';

interface TrailMode {
  readonly type: 'trail';
  readonly number: number;
}

const ROUTE = route('/mines/trail/*?');

/** Without a number, the address is the map's. */
export const TRAIL_MAP = ROUTE.path({ '*': '' });

const addressOf = (number: number): string => ROUTE.path({ '*': number });
const numberOf = (kind: string): number => Number(kind.slice('trail/'.length));
const isOnTrail = (number: number): boolean => number >= 1 && number <= TRAIL_LENGTH;

function nameOf(number: number): Phrase {
  return /*i18n*/ { id: 'trail.name', message: 'Puzzle {number}', values: { number } };
}

/** Fixed puzzles in six regions, to be played in any order. */
export const TRAIL: ModeSpec<TrailMode> = {
  type: 'trail',

  modeAt(path) {
    const text = ROUTE.match(path)?.['*'];
    if (!text || ENDLESS.modeAt(path, '')) return undefined;
    return { type: 'trail', number: /^\d+$/.test(text) ? Number(text) : NaN };
  },
  addressOf: ({ number }) => addressOf(number),
  check({ number }) {
    if (!isOnTrail(number)) throw refusal('noSuchPuzzle', { puzzleCount: TRAIL_LENGTH });
  },

  deal: async ({ number }, dealer) => puzzleRecord(await dealer.askPuzzle('trail', number)),
  // An address is drawn for a moment before it is refused.
  ...puzzleTraits<TrailMode>(({ number }) => regionOf(isOnTrail(number) ? number : 1)),

  title: ({ number }) =>
    isOnTrail(number) ? nameOf(number) : /*i18n*/ { id: 'trail.group', message: 'The Trail' },
  caption: ({ number }) => [PLACES[regionOf(number)].name],

  kindOf: ({ number }) => `trail/${number}`,
  afterword: ({ number }, result, progress, _today, before = progress) =>
    isWin(result) ? wayOn(number, progress, !(number in before.trail)) : {},

  log: {
    isKind: (kind) => /^trail\/[1-9]\d*$/.test(kind) && isOnTrail(numberOf(kind)),
    groupName: () => /*i18n*/ ({ id: 'trail.group', message: 'The Trail' }),
    gameName: (kind) => nameOf(numberOf(kind)),
    addressOf: (kind) => addressOf(numberOf(kind)),
    regionOf: (kind) => regionOf(numberOf(kind)),
    records: 'none',
    addTo({ trail }, result) {
      if (!isWin(result)) return;
      const number = numberOf(result.kind);
      const before = trail[number] ?? { perfect: false, firstAt: Infinity };
      trail[number] = {
        perfect: before.perfect || isPerfect(result),
        firstAt: Math.min(before.firstAt, result.endedAt),
      };
    },
    feats: (result) =>
      isWin(result) ? { [`stamp at ${result.kind}`]: Number(isPerfect(result)) } : {},
  },
};

/** Of the games in progress, those on the Trail, in the same order. */
export function puzzlesUnderWay(
  saves: readonly { readonly address: string; readonly savedAt: number }[],
): PuzzleUnderWay[] {
  return saves.flatMap(({ address, savedAt }) => {
    const mode = TRAIL.modeAt(address, '');
    return mode ? [{ number: mode.number, savedAt }] : [];
  });
}

function wayOn(number: number, progress: Progress, isFirstWin: boolean): Afterword {
  const region = regionOf(number);
  const following = puzzleAfter(progress, number);
  if (following === undefined) {
    const next = ENDLESS.addressOf({ type: 'endless', region, strength: 'steady' });
    // Whichever puzzle was left until last, the Trail ends on the Summit.
    return isFirstWin ? { next, moment: 'summit' } : { next };
  }
  const next = addressOf(following);
  const left = puzzlesIn(region).filter((other) => !(other in progress.trail)).length;
  if (left === 0) return isFirstWin ? { next, moment: region } : { next };
  if (number % PUZZLES_IN_REGION !== 0) return { next };
  const remark = /*i18n*/ {
    id: 'trail.regionEnd',
    message:
      '{region}: that was the last, with {left} still to do. Its endless puzzles are on the map.',
    values: { region: PLACES[region].name, left },
  };
  return { next, remark };
}
