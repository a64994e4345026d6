import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { clockTime } from '../../../lib/format';
import { range } from '../../../lib/numbers';
import { classes } from '../../../ui/classes';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { addressOf } from '../../modes/mode';
import { SealMark } from '../seal/Seal';
import type { Point } from './course';
import type { LevelStop, PuzzleStop, Stop } from './journey';
import styles from './Stop.module.css';
import { labelOf } from './stopLabel';

function hrefOf({ part, number }: Stop): string {
  return `#${addressOf(part === 'levels' ? { type: 'level', level: number } : { type: 'trail', number })}`;
}

export function findStop(map: HTMLElement, stop: Stop): HTMLElement {
  return map.querySelector(`[href="${hrefOf(stop)}"]`)!;
}

/** One level or puzzle on the map. What is done is stamped, each a little askew. */
export function StopLink({ stop, point }: { stop: Stop; point: Point }): JSX.Element {
  const isLevel = stop.part === 'levels';
  const isPerfect = isLevel ? stop.best?.stars === 3 : stop.stamp === 'perfect';
  return (
    <li
      class={classes(styles.stop, isLevel && styles.level)}
      style={`left:${Math.round(point[0])}px;top:${Math.round(point[1])}px`}
    >
      <a
        class={classes(
          stop.isDone && (isPerfect ? styles.perfect : styles.done),
          stop.isNext && styles.next,
          isLevel && stop.isLocked && styles.locked,
        )}
        style={stop.isDone ? `--askew:${((stop.number * 7) % 23) - 11}deg` : undefined}
        href={hrefOf(stop)}
        aria-label={labelOf(stop)}
        aria-description={isLevel && stop.isSealed ? t`Proven` : undefined}
        aria-current={stop.isNext ? 'step' : undefined}
      >
        {isLevel ? levelFace(stop) : puzzleFace(stop)}
        {stop.isNext && (
          <span class={styles.flag}>
            <Icon path={icons.flag} />
          </span>
        )}
      </a>
    </li>
  );
}

function levelFace({ number, best, isSealed }: LevelStop): JSX.Element {
  return (
    <>
      <span class={styles.face}>{number}</span>{' '}
      {best && (
        <span class={styles.ticket}>
          {range(3).map((star) => (
            <span class={star < best.stars ? styles.earned : styles.missed}>
              <Icon path={icons.star} />
            </span>
          ))}
          {best.time !== null && <b>{clockTime(best.time)}</b>}
        </span>
      )}
      {isSealed && <SealMark class={styles.seal} />}
    </>
  );
}

function puzzleFace({ number, stamp, isUnderWay }: PuzzleStop): JSX.Element {
  return (
    <>
      <span class={styles.face}>
        {number}
        {stamp && <Icon path={stamp === 'perfect' ? icons.star : icons.check} />}
      </span>
      {isUnderWay && (
        <span class={styles.underWay}>
          <Icon path={icons.pencil} />
        </span>
      )}
    </>
  );
}
