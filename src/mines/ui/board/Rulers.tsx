import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../lib/numbers';
import { columnName } from '../../rules/field';
import styles from './Rulers.module.css';
import type { Geometry } from './geometry';
import type { View } from './view';

interface RulersProps {
  readonly view: ReadonlySignal<View>;
  readonly geometry: Geometry;
}

/** The names of the columns and rows. They hug the board, or the frame once the board overflows. */
export function Rulers({ view, geometry }: RulersProps): JSX.Element {
  const { x, y, cell } = view.value;
  const { columns, rows, rowHeight, cellHeight, margin } = geometry;
  const place = (left: number, top: number, step: number): Record<string, string> => ({
    '--cell': `${cell}px`,
    '--step': `${step * cell}px`,
    translate: `${left}px ${top}px`,
  });
  const firstRow = y + (margin.top + (cellHeight - rowHeight) / 2) * cell;
  return (
    <div class={styles.rulers} aria-hidden="true">
      <div class={styles.columns} style={place(x + margin.left * cell, Math.max(y, 0), 1)}>
        {range(columns).map((column) => (
          <span>{columnName(column)}</span>
        ))}
      </div>
      <div class={styles.rows} style={place(Math.max(x, 0), firstRow, rowHeight)}>
        {range(rows).map((row) => (
          <span>{row + 1}</span>
        ))}
      </div>
    </div>
  );
}
