import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../../lib/numbers';
import type { Contact, Point } from '../../../platform/gestures/contact';
import { columnName, neighbours, type Cell, type Size } from '../../rules/field';
import type { Face } from '../../rules/visible';
import styles from './Board.module.css';
import { spotOf, type Shown } from './direction';
import type { View } from './view';

/** Marks one cell from above, so that the cells themselves need not render again. */
export function Overlay({ spot, kind }: { spot: Point; kind: 'cursor' | 'pressed' }): JSX.Element {
  const style = { '--x': spot.x, '--y': spot.y };
  return <div class={styles[kind]} style={style} data-overlay={kind} />;
}

interface PressedProps {
  readonly presses: ReadonlySignal<readonly Contact<Cell>[]>;
  readonly size: Size;
  readonly shown: Shown;
  readonly faces: readonly Face[];
}

/** Pushes in a hidden cell that is pressed, or those that a chord on a pressed number would open. */
export function Pressed({ presses, size, shown, faces }: PressedProps): JSX.Element {
  const cells = presses.value.flatMap(({ target, button }) => {
    if (target === undefined) return [];
    if (typeof faces[target] === 'number') return neighbours(size, target);
    return button === 'both' ? [] : [target];
  });
  return (
    <>
      {cells.map(
        (cell) => faces[cell] === 'hidden' && <Overlay spot={spotOf(shown, cell)} kind="pressed" />,
      )}
    </>
  );
}

/** The names of the columns and rows. They hug the board, or the frame once the board overflows. */
export function Rulers({ view, shown }: { view: ReadonlySignal<View>; shown: Shown }): JSX.Element {
  const { x, y, cell } = view.value;
  const place = (left: number, top: number): Record<string, string> => ({
    '--cell': `${cell}px`,
    translate: `${left}px ${top}px`,
  });
  return (
    <div class={styles.rulers} aria-hidden="true">
      <div class={styles.columns} style={place(x, Math.max(y, 0))}>
        {range(shown.width).map((column) => (
          <span>{columnName(column)}</span>
        ))}
      </div>
      <div class={styles.rows} style={place(Math.max(x, 0), y)}>
        {range(shown.height).map((row) => (
          <span>{row + 1}</span>
        ))}
      </div>
    </div>
  );
}
