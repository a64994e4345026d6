import type { JSX } from 'preact';
import { range } from '../../../lib/numbers';
import * as icons from '../../../ui/icons';
import styles from './Rush.module.css';

const TICKS = 36;

/** Rush's emblem: a surveyor's dial, marked in thirds. */
export function Dial(): JSX.Element {
  return (
    <svg class={styles.dial} viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="22.5" />
      {range(TICKS).map((tick) => (
        <line
          y1="-20"
          y2={tick % (TICKS / 3) === 0 ? -14 : -17.5}
          transform={`rotate(${(tick * 360) / TICKS})`}
        />
      ))}
      <path d={icons.rush} transform="translate(-12 -12)" />
    </svg>
  );
}
