import type { JSX } from 'preact';
import styles from './Button.module.css';

/** Draws a path from `icons`, in the colour and at the size of the text around it. */
export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class={styles.glyph} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
