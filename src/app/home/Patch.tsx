import type { JSX } from 'preact';
import styles from './NextCard.module.css';

/** A corner of a real position: `#` is turf and `F` a flag. */
const ROWS = ['  1##', '112F#', '1F2##', '#####'];

/** The picture on home's first card. */
export function Patch(): JSX.Element {
  return (
    <svg class={styles.patch} viewBox="0 0 120 96" aria-hidden="true">
      <rect width="120" height="96" rx="6" fill="var(--ground)" />
      {ROWS.map((row, y) =>
        [...row].map((face, x) => (
          <g transform={`translate(${x * 24} ${y * 24})`}>
            {'#F'.includes(face) ? (
              <>
                <rect x="1" y="1" width="22" height="22" rx="4" fill="var(--turf-edge)" />
                <rect x="1" y="1" width="22" height="19.5" rx="4" fill="var(--turf-lit)" />
              </>
            ) : (
              <text x="12" y="17.5" fill={`var(--digit-${face.trim() || 1})`}>
                {face}
              </text>
            )}
            {face === 'F' && <path d="M9 17V4.5l9 3.5-9 3.5" />}
          </g>
        )),
      )}
    </svg>
  );
}
