import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Terrain } from '../../lib/terrain';
import { LEVELS, nextLevel } from '../../mines/modes/levels';
import { nextPuzzle } from '../../mines/modes/trail';
import { regionOf, TRAIL_LENGTH } from '../../mines/puzzles/regions';
import { MINES_ROUTES } from '../../mines/routes';
import { minesStore } from '../../mines/ui/store';
import { terrainOf } from '../../mines/ui/terrain';
import { CardLink } from '../../ui/Button';
import { Motif } from '../../ui/scenery/Skyline';
import styles from './JourneyDoors.module.css';

/** The ways to the two halves of the map, each with the sign of the place that has been reached. */
export function JourneyDoors(): JSX.Element {
  const progress = minesStore.summary.value;
  const level = Math.min(nextLevel(progress), LEVELS.length);
  const [levels, puzzles] = [LEVELS.length, TRAIL_LENGTH];
  return (
    <>
      <JourneyDoor
        name={t`Levels`}
        href={MINES_ROUTES.levels.href()}
        terrain={terrainOf({ type: 'level', level })}
        done={Object.keys(progress.levels).length}
        count={levels}
        invitation={t`${levels} boards`}
      />
      <JourneyDoor
        name={t`The Trail`}
        href={MINES_ROUTES.trail.href()}
        terrain={regionOf(nextPuzzle(progress) ?? puzzles)}
        done={Object.keys(progress.trail).length}
        count={puzzles}
        invitation={t`${puzzles} puzzles`}
      />
    </>
  );
}

interface JourneyDoorProps {
  readonly name: string;
  readonly href: string;
  readonly terrain: Terrain;
  readonly done: number;
  readonly count: number;
  /** What it says until something is done. */
  readonly invitation: string;
}

function JourneyDoor(props: JourneyDoorProps): JSX.Element {
  const { terrain, done, count } = props;
  return (
    <CardLink class={styles.journey} href={props.href} data-terrain={terrain}>
      <Motif terrain={terrain} />
      <span>
        <h2>{props.name}</h2>{' '}
        <small>{done > 0 ? t`${done} of ${count} done` : props.invitation}</small>
      </span>
    </CardLink>
  );
}
