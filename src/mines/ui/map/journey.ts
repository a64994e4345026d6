import type { Phrase } from '../../../lib/phrase';
import { range } from '../../../lib/numbers';
import { TERRAINS, type Terrain } from '../../../lib/terrain';
import { GRADE_DESCRIPTIONS } from '../../modes/grades';
import { isUnlocked, LEVELS_IN_TIER, nextLevel, TIERS } from '../../modes/levels';
import type { Progress } from '../../modes/records';
import { PLACES } from '../../modes/regions';
import { nextPuzzle, puzzlesIn, stampOf, type PuzzleUnderWay, type Stamp } from '../../modes/trail';
import { REGIONS, type Region } from '../../puzzles/regions';

/** The journey's two parts: the tiers of the levels, then the regions of the Trail. */
export type Part = 'levels' | 'trail';

interface AnyStop {
  readonly number: number;
  readonly isDone: boolean;
  readonly isNext: boolean;
}

export interface LevelStop extends AnyStop {
  readonly part: 'levels';
  readonly isLocked: boolean;
  readonly isSealed: boolean;
  readonly best?: Progress['levels'][string];
}

export interface PuzzleStop extends AnyStop {
  readonly part: 'trail';
  readonly isUnderWay: boolean;
  readonly stamp?: Stamp;
}

export type Stop = LevelStop | PuzzleStop;

/** One of the ten places, with what the player has done there. */
export interface Leg {
  readonly place: Terrain;
  readonly part: Part;
  readonly region?: Region;
  /** The name of a tier's grade. */
  readonly skill?: Phrase;
  readonly idea: Phrase;
  readonly stops: readonly Stop[];
}

export function journeyOf(progress: Progress, begun: readonly PuzzleUnderWay[]): Leg[] {
  const [level, puzzle] = [nextLevel(progress), nextPuzzle(progress, begun[0])];
  const levelStop = (number: number): LevelStop => ({
    part: 'levels',
    number,
    isDone: number in progress.levels,
    isNext: number === level,
    isLocked: !isUnlocked(progress, number),
    isSealed: `level/${number}` in progress.seals,
    best: progress.levels[number],
  });
  const puzzleStop = (number: number): PuzzleStop => ({
    part: 'trail',
    number,
    isDone: number in progress.trail,
    isNext: number === puzzle,
    isUnderWay: begun.some((each) => each.number === number),
    stamp: stampOf(progress, number),
  });
  return [
    ...TIERS.map(({ skill, newIdea = 'single' }, tier): Leg => ({
      place: TERRAINS[tier],
      part: 'levels',
      skill,
      idea: GRADE_DESCRIPTIONS[newIdea],
      stops: range(LEVELS_IN_TIER).map((step) => levelStop(tier * LEVELS_IN_TIER + step + 1)),
    })),
    ...REGIONS.map((region): Leg => ({
      place: region,
      part: 'trail',
      region,
      idea: PLACES[region].idea,
      stops: puzzlesIn(region).map(puzzleStop),
    })),
  ];
}

export const stopsIn = (journey: readonly Leg[], part: Part): Stop[] =>
  journey.flatMap((leg) => (leg.part === part ? leg.stops : []));

export const countDone = (stops: readonly Stop[]): number =>
  stops.filter(({ isDone }) => isDone).length;

/** Where the player stands in one part: at its next stop, or at its end once all is done. */
export function standingIn(journey: readonly Leg[], part: Part): Stop {
  const stops = stopsIn(journey, part);
  return stops.find(({ isNext }) => isNext) ?? stops.at(-1)!;
}
