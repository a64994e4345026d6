import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { vibrate } from '../platform/haptics';
import styles from './fields.module.css';
import { useGestures } from './useGestures';

/** A place to try the hold time, with the board's own recogniser. */
export function HoldPad(): JSX.Element {
  const [tried, setTried] = useState<'hold' | 'tap'>();
  const pad = useRef<HTMLDivElement>(null);
  useGestures(pad, {
    targetAt: () => 'pad',
    canHold: () => true,
    canPan: () => false,
    onHeld() {
      vibrate([25]);
      setTried('hold');
    },
    onGesture: ({ type }) => type === 'tap' && setTried('tap'),
  });
  const words = { hold: t`A hold: that flags`, tap: t`A tap: that digs` };
  return (
    <div ref={pad} class={styles.pad} role="group" aria-label={t`Hold pad`}>
      <span aria-live="polite">{tried ? words[tried] : t`Tap or hold here to try it`}</span>
    </div>
  );
}
