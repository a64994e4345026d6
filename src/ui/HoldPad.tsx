import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { vibrate } from '../platform/haptics';
import styles from './fields.module.css';
import { useGestures } from './useGestures';

/** A place to try the hold time, with the board's own recogniser. */
export function HoldPad(): JSX.Element {
  const [verdict, setVerdict] = useState('Tap or hold here to try it');
  const { handlers } = useGestures<null>({
    targetAt: () => null,
    canHold: () => true,
    onGesture({ type }) {
      if (type === 'hold') vibrate([25]);
      if (type !== 'drag') setVerdict(type === 'hold' ? 'A hold: that flags' : 'A tap: that digs');
    },
  });
  return (
    <div class={styles.pad} role="group" aria-label="Hold pad" {...handlers}>
      <span aria-live="polite">{verdict}</span>
    </div>
  );
}
