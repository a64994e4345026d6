import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import { REGIONS, STRENGTHS, type Region, type Strength } from '../../puzzles/regions';
import { puzzleRecord, puzzleTraits } from '../puzzle';
import { PLACES, STRENGTH_NAMES } from '../regions';
import type { ModeSpec } from '../spec';

interface EndlessMode {
  readonly type: 'endless';
  readonly region: Region;
  readonly strength: Strength;
}

const ROUTE = route('/mines/trail/:region/:strength?');

function modeFrom(regionName?: string, strengthName = 'steady'): EndlessMode | undefined {
  const region = REGIONS.find((each) => each === regionName);
  const strength = STRENGTHS.find((each) => each === strengthName);
  return region && strength && { type: 'endless', region, strength };
}

const kindOf = ({ region, strength }: EndlessMode): string => `endless/${region}/${strength}`;
const modeOf = (kind: string): EndlessMode | undefined => modeFrom(...kind.split('/').slice(1));

function nameOf({ region }: EndlessMode): Phrase {
  const values = { region: PLACES[region].name };
  return /*i18n*/ { id: 'endless.name', message: 'Endless {region}', values };
}

/** A new puzzle each time, with one region's idea. */
export const ENDLESS: ModeSpec<EndlessMode> = {
  type: 'endless',

  modeAt(path) {
    const parts = ROUTE.match(path);
    return modeFrom(parts?.region, parts?.strength);
  },
  addressOf: ({ region, strength }) =>
    ROUTE.path({ region, strength: strength === 'steady' ? undefined : strength }),

  deal: async ({ region, strength }, dealer) =>
    puzzleRecord(await dealer.askPuzzle('endless', { region, strength, seed: dealer.newSeed() })),
  isFreePlay: true,
  isDealtAhead: true,
  ...puzzleTraits<EndlessMode>(({ region }) => region),

  title: nameOf,
  caption: ({ strength }) => [STRENGTH_NAMES[strength]],

  kindOf,
  log: {
    isKind(kind) {
      const mode = modeOf(kind);
      return mode !== undefined && kindOf(mode) === kind;
    },
    groupName: () => /*i18n*/ ({ id: 'endless.group', message: 'Endless puzzles' }),
    gameName(kind) {
      const mode = modeOf(kind)!;
      const values = { name: nameOf(mode), strength: STRENGTH_NAMES[mode.strength] };
      return /*i18n*/ { id: 'endless.game', message: '{name}, {strength}', values };
    },
    regionOf: (kind) => modeOf(kind)!.region,
    records: 'none',
  },
};
