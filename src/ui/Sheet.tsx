import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button';
import { classes } from './classes';
import * as icons from './icons';
import page from './Page.module.css';
import styles from './Sheet.module.css';
import { useSwipe } from './useSwipe';

interface SheetProps {
  readonly title: string;
  /** Sits at the end of the heading's row. */
  readonly aside?: ComponentChildren;
  /** For a result or a question: the focus moves here, and goes back when the sheet closes. */
  readonly takesFocus?: boolean;
  /** What a screen reader is told of it, beyond what it shows. */
  readonly description?: string;
  readonly onSwipe?: (direction: 1 | -1) => void;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

const ARRIVAL_MS = 300;

/** A panel beside the board, for a hint or a result. Its children are stacked with a gap. */
export function Sheet(props: SheetProps): JSX.Element {
  const { title, aside, takesFocus, onClose, children } = props;
  const swiping = useSwipe(props.onSwipe);
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const sheet = ref.current;
    const before = document.activeElement as HTMLElement | null;
    if (takesFocus) sheet?.focus({ preventScroll: true });
    // A sheet can arrive under a finger, and must not take a tap that was meant for the board.
    const arming = setTimeout(() => sheet?.classList.remove(styles.arriving), ARRIVAL_MS);
    sheet?.classList.add(styles.arriving);
    return () => {
      clearTimeout(arming);
      if (!sheet?.contains(document.activeElement)) return;
      (before?.isConnected && before !== document.body ? before : sheet.closest('main'))?.focus({
        preventScroll: true,
      });
    };
  }, []);
  return (
    <section
      ref={ref}
      class={classes(page.column, styles.sheet)}
      aria-label={title}
      aria-description={props.description}
      tabIndex={-1}
      {...swiping}
    >
      <div class={page.heading}>
        <h2>{title}</h2>
        {aside}
        {onClose && (
          <Button label={t`Close`} icon={icons.close} look="quiet" shape="icon" onClick={onClose} />
        )}
      </div>
      {children}
    </section>
  );
}
