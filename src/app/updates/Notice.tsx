import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import styles from './Notice.module.css';

interface NoticeProps {
  readonly text: string;
  readonly onDismiss: () => void;
  /** What the player can do about it. */
  readonly children?: ComponentChildren;
}

/** A strip above the screen. A game's layout gives up `--notices` of its height, so none is covered. */
export function Notice({ text, onDismiss, children }: NoticeProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const strip = ref.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      style.setProperty('--notices', `${strip.offsetHeight}px`),
    );
    observer.observe(strip);
    return () => {
      observer.disconnect();
      style.removeProperty('--notices');
    };
  }, []);
  return (
    <aside ref={ref} class={styles.notice} aria-label="Notice">
      <p role="status">{text}</p>
      {children}
      <Button label="Dismiss" icon={icons.close} look="quiet" shape="icon" onClick={onDismiss} />
    </aside>
  );
}
