import type { JSX } from 'preact';
import styles from './HoldRing.module.css';
import { holding, holdTime } from './useGestures';

/** Closes in around a finger until its press becomes a hold. */
export function HoldRing(): JSX.Element | null {
  if (!holding.value) return null;
  const { point, since } = holding.value;
  const style = { translate: `${point.x}px ${point.y}px`, '--time': `${holdTime.value}ms` };
  return <div key={since} class={styles.ring} style={style} data-hold-ring />;
}
