import type { JSX } from 'preact';
import type { SymbolSet } from '../settings';
import styles from './Marker.module.css';
import { SYMBOLS, type SymbolName } from './symbols';

interface MarkerProps {
  readonly set: SymbolSet;
  readonly name: SymbolName;
}

/** A symbol of the board, for use outside it. */
export function Marker({ set, name }: MarkerProps): JSX.Element {
  const [shape, lines] = SYMBOLS[set][name];
  return (
    <svg class={`${styles.marker} ${styles[name]}`} viewBox="0 0 24 24" aria-hidden="true">
      <path class={styles.shape} d={shape} />
      <path d={lines} />
    </svg>
  );
}
