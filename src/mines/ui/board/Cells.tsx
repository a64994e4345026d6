import type { JSX } from 'preact';
import { isShallowEqual } from '../../../lib/equality';
import { clamp, range } from '../../../lib/numbers';
import { memo } from '../../../ui/memo';
import { columnName, neighbours, type Cell, type Size } from '../../rules/grid';
import type { Face } from '../../rules/sight';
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

interface CellsProps {
  readonly size: Size;
  readonly shown: Shown;
  readonly area: Area;
  readonly faces: readonly Face[];
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly odds?: ArrayLike<number>;
}

/** The rows of the grid. Only a cell whose look has changed is rendered again. */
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

  const columns = range(area.right - area.left);
  const rows = range(area.bottom - area.top).map((row) => (
    <Row key={area.top + row} looks={columns.map((x) => lookAt(area.left + x, area.top + row))} />
  ));
  return <>{rows}</>;
}

function isFinished(size: Size, faces: readonly Face[], cell: Cell): boolean {
  const closed = neighbours(size, cell).filter((next) => typeof faces[next] !== 'number');
  const isMarked = (next: Cell): boolean => faces[next] === 'flag' || faces[next] === 'blown';
  return closed.length === faces[cell] && closed.every(isMarked);
}

const Row = memo(
  ({ looks }: { readonly looks: readonly CellLook[] }) => (
    <div class={styles.row} role="row" aria-rowindex={looks[0].y + 1}>
      {looks.map((look) => (
        <GridCell key={look.x} {...look} />
      ))}
    </div>
  ),
  ({ looks }, before) =>
    looks.length === before.looks.length &&
    looks.every((look, index) => isShallowEqual(look, before.looks[index])),
);

export function cellId(x: number, y: number): string {
  return `cell-${x}-${y}`;
}

const GridCell = memo((look: CellLook) => {
  const { x, y, face, mark, odds, finished } = look;
  const state = face === 0 ? 'empty' : face === 'blown' ? 'mine' : face;
  return (
    <div
      id={cellId(x, y)}
      role="gridcell"
      aria-colindex={x + 1}
      aria-label={`${columnName(x)}${y + 1}, ${state}`}
      aria-description={odds === undefined ? undefined : `${percent(odds)}% mine`}
      data-face={face}
      data-mark={mark}
      class={finished ? styles.finished : undefined}
    >
      {typeof face === 'number' ? face || '' : coverOf(look)}
    </div>
  );
});

function coverOf({ face, odds, set }: CellLook): JSX.Element {
  if (odds !== undefined && face !== 'blown') {
    return (
      <div class={`${styles.turf} ${styles.odds}`} style={{ '--risk': `${odds * 100}%` }}>
        {percent(odds)}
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

/** Rounding never makes a risk look like a certainty. */
function percent(chance: number): number {
  return chance % 1 === 0 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);
}
