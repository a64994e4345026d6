import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { vibrate } from '../platform/haptics';
import styles from './fields.module.css';
import { useGestures } from './useGestures';

/** A place to try the hold time, with the board's own recogniser. */
export function HoldPad(): JSX.Element {
  const [verdict, setVerdict] = useState('Tap or hold here to try it');
  const pad = useRef<HTMLDivElement>(null);
  useGestures(pad, {
    targetAt: () => 'pad',
    canHold: () => true,
    canPan: () => false,
    onHeld() {
      vibrate([25]);
      setVerdict('A hold: that flags');
    },
    onGesture: ({ type }) => type === 'tap' && setVerdict('A tap: that digs'),
  });
  return (
    <div ref={pad} class={styles.pad} role="group" aria-label="Hold pad">
      <span aria-live="polite">{verdict}</span>
    </div>
  );
}
