import type { Phrase } from '../../lib/phrase';
import { TERRAINS, type Terrain } from '../../lib/terrain';
import { PUZZLES_IN_REGION, REGIONS, type Region } from '../puzzles/regions';
import { LEVELS, nextLevel, TIERS } from './levels';
import { addressOf } from './mode';
import { finishedPlaces, placeName } from './places';
import type { Progress } from './records';
import { PLACES } from './regions';
import type { Lock } from './spec';
import { TRAIL_MAP } from './specs/trail';
import { puzzleAfter, puzzlesIn } from './trail';

/** What is said of a place that has been finished, and where the player goes from there. */
export interface Moment {
  readonly place: Terrain;
  readonly title: Phrase;
  readonly sentence: Phrase;
  readonly wayOn: Lock['wayOn'];
}

/** The moment of the place with this id, if there is one and it is finished. */
export function momentAt(id: string, progress: Progress): Moment | undefined {
  const place = finishedPlaces(progress).find((each) => each === id);
  const region = REGIONS.find((each) => each === place);
  return region ? regionMoment(region, progress) : place && tierMoment(place, progress);
}

function titleOf(place: Terrain): Phrase {
  const values = { place: placeName(place) };
  return /*i18n*/ { id: 'moment.place', message: '{place} finished', values };
}

function tierMoment(place: Terrain, progress: Progress): Moment {
  const level = nextLevel(progress);
  const values = { place: placeName(place), level, count: LEVELS.length };
  const moment = {
    place,
    wayOn:
      level <= LEVELS.length
        ? {
            label: /*i18n*/ { id: 'moment.toLevel', message: 'On to level {level}', values },
            address: addressOf({ type: 'level', level }),
          }
        : {
            label: /*i18n*/ { id: 'moment.toTrail', message: 'On to the Trail' },
            address: TRAIL_MAP,
          },
  };
  if (level <= LEVELS.length || place !== TERRAINS[TIERS.length - 1]) {
    const sentence = /*i18n*/ {
      id: 'moment.tier',
      message: 'Its stamp is on your map, and the {place} is yours for free play.',
      values,
    };
    return { ...moment, title: titleOf(place), sentence };
  }
  return {
    ...moment,
    title: /*i18n*/ { id: 'moment.levels', message: 'All {count} levels cleared', values },
    sentence: /*i18n*/ {
      id: 'moment.lastTier',
      message:
        'The {place} is yours for free play, and beyond it lies the Trail: puzzles in which every few digs need a thought.',
      values,
    },
  };
}

function regionMoment(place: Region, progress: Progress): Moment {
  const number = puzzleAfter(progress, puzzlesIn(place).at(-1)!);
  const values = { place: PLACES[place].name, number: number ?? 0, count: PUZZLES_IN_REGION };
  const moment = {
    place,
    wayOn: number
      ? {
          label: /*i18n*/ { id: 'moment.toPuzzle', message: 'On to puzzle {number}', values },
          address: addressOf({ type: 'trail', number }),
        }
      : {
          label: /*i18n*/ { id: 'moment.toEndless', message: 'Endless {place}', values },
          address: addressOf({ type: 'endless', region: place, strength: 'steady' }),
        },
  };
  if (number || place !== REGIONS.at(-1)) {
    const sentence = /*i18n*/ {
      id: 'moment.region',
      message: 'All {count} puzzles are done, and you can now choose the {place} for free play.',
      values,
    };
    return { ...moment, title: titleOf(place), sentence };
  }
  return {
    ...moment,
    title: /*i18n*/ { id: 'moment.trail', message: 'You have walked the whole Trail' },
    sentence: /*i18n*/ {
      id: 'moment.lastRegion',
      message: 'Every region is yours for free play, and endless puzzles go on from here.',
    },
  };
}
