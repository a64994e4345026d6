import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isShallowEqual } from '../../../lib/equality';
import { range } from '../../../lib/numbers';
import { percentOf } from '../../coach/chance';
import { columnName, neighbours, type Cell, type Size } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { dimFinished, symbolSet, type SymbolSet } from '../settings';
import styles from './Cells.module.css';
import { cellShownAt, type Shown } from './direction';
import { Marker } from './Marker';
import type { Mark } from './marks';
import type { Area } from './view';

/** All that a cell's markup depends on. It says no more than the player can see. */
interface CellLook {
  readonly x: number;
  readonly y: number;
  readonly face: Face;
  readonly mark?: Mark;
  readonly odds?: number;
  readonly finished: boolean;
  readonly set: SymbolSet;
}

interface DrawnRow {
  readonly looks: readonly CellLook[];
  readonly cells: readonly JSX.Element[];
  readonly element: JSX.Element;
}

interface CellsProps {
  readonly size: Size;
  readonly shown: Shown;
  readonly area: Area;
  readonly faces: readonly Face[];
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly odds?: ArrayLike<number>;
}

/** The rows of the grid. */
export function Cells({ size, shown, area, faces, marks, odds }: CellsProps): JSX.Element {
  const set = symbolSet.value;
  const dims = dimFinished.value;

  function lookAt(x: number, y: number): CellLook {
    const cell = cellShownAt(shown, { x, y });
    const face = faces[cell];
    const finished = dims && typeof face === 'number' && face > 0 && isFinished(size, faces, cell);
    const chance = typeof face === 'number' ? undefined : odds?.[cell];
    return { x, y, face, mark: marks.get(cell), odds: chance, finished, set };
  }

  const drawn = useRef<DrawnRow[]>([]).current;
  const columns = range(area.right - area.left).map((index) => area.left + index);
  const rows = range(area.bottom - area.top).map((index) => {
    const y = area.top + index;
    const looks = columns.map((x) => lookAt(x, y));
    return (drawn[y] = redrawn(looks, drawn[y])).element;
  });
  return <>{rows}</>;
}

/**
 * Preact skips an element that it has seen before, so reusing those that look the same renders only
 * what has changed. A component for each cell would do that too, but adds work to a large flood.
 */
function redrawn(looks: readonly CellLook[], before?: DrawnRow): DrawnRow {
  const cells = looks.map((look, index) =>
    before && isShallowEqual(look, before.looks[index]) ? before.cells[index] : gridCell(look),
  );
  if (before?.cells.length === cells.length && cells.every((cell, at) => cell === before.cells[at]))
    return before;
  const [{ y }] = looks;
  const element = (
    <div key={y} class={styles.row} role="row" aria-rowindex={y + 1}>
      {cells}
    </div>
  );
  return { looks, cells, element };
}

function isFinished(size: Size, faces: readonly Face[], cell: Cell): boolean {
  const closed = neighbours(size, cell).filter((next) => typeof faces[next] !== 'number');
  const isMarked = (next: Cell): boolean => faces[next] === 'flag' || faces[next] === 'blown';
  return closed.length === faces[cell] && closed.every(isMarked);
}

export function cellId(x: number, y: number): string {
  return `cell-${x}-${y}`;
}

function gridCell(look: CellLook): JSX.Element {
  const { x, y, face, mark, odds, finished } = look;
  const state = face === 0 ? 'empty' : face === 'blown' ? 'mine' : face;
  return (
    <div
      key={x}
      id={cellId(x, y)}
      role="gridcell"
      aria-colindex={x + 1}
      aria-label={`${columnName(x)}${y + 1}, ${state}`}
      aria-description={odds === undefined ? undefined : `${percentOf(odds)}% mine`}
      // Hidden and empty cells both go without it, so most of a flood is not styled again.
      data-shows={face === 0 || face === 'hidden' ? undefined : face}
      data-mark={mark}
      class={finished ? styles.finished : undefined}
    >
      {typeof face === 'number' ? face || null : coverOf(look)}
    </div>
  );
}

function coverOf({ face, odds, set }: CellLook): JSX.Element {
  if (odds !== undefined && face !== 'blown') {
    return (
      <div class={`${styles.turf} ${styles.odds}`} style={{ '--risk': `${odds * 100}%` }}>
        {percentOf(odds)}
      </div>
    );
  }
  if (face === 'mine' || face === 'blown') return <Marker set={set} name="mine" />;
  const name = face === 'question' ? face : 'flag';
  return (
    <div class={styles.turf}>
      {face !== 'hidden' && (
        <Marker key={name} set={set} name={name} crossed={face === 'wrong flag'} />
      )}
    </div>
  );
}
