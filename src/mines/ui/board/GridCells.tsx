import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { cellName, type Cell } from '../../rules/field';
import styles from './Board.module.css';
import type { Drawn } from './camera';
import { cellIn, middleOfCell, rowsIn, spotOf, type Geometry } from './geometry';
import { isSameLook, type Look, type Looks } from './looks';
import { cellLabeller, descriptionOf } from './wording';

interface GridCellsProps {
  /** The element that they are rendered in. */
  readonly grid: RefObject<Element | null>;
  readonly drawn: Drawn;
  readonly looks: Looks;
}

/**
 * The transparent rows and cells that give the painted ones their roles, names and places. No style
 * depends on a label, so a move lays nothing out. Labels are written straight to the elements, as
 * rendering hundreds of them would cost a flood its first frame.
 */
export function GridCells({ grid, drawn, looks }: GridCellsProps): JSX.Element {
  const { geometry, left, top, right, bottom } = drawn;
  const { cells, rows, elements } = useMemo(() => {
    const byRow = rowsIn(geometry, drawn);
    const rows = <>{byRow.map((row) => gridRow(geometry, row))}</>;
    return { cells: byRow.flat(), rows, elements: [] as Element[] };
  }, [geometry, left, top, right, bottom]);
  const written = useMemo(() => new WeakMap<Element, Look>(), []);
  const labelOf = useMemo(cellLabeller, []);

  useLayoutEffect(() => {
    if (elements.length === 0) elements.push(...grid.current!.querySelectorAll('[role=gridcell]'));
    cells.forEach((cell, index) => {
      const element = elements[index];
      const look = looks(cell);
      const before = written.get(element);
      if (isSameLook(look, before)) return;
      written.set(element, look);
      const { face, mark } = look;
      if (face !== before?.face) {
        const name = cellName(geometry.field, cell, geometry.turned);
        element.setAttribute('aria-label', labelOf(name, face));
      }
      if (mark !== before?.mark) write(element, 'data-mark', mark);
      const description = descriptionOf(look);
      if (description !== (before && descriptionOf(before))) {
        write(element, 'aria-description', description);
      }
    });
  });
  return rows;
}

function write(element: Element, attribute: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value);
}

function gridRow(geometry: Geometry, cells: readonly Cell[]): JSX.Element {
  const { row } = spotOf(geometry, cells[0]);
  const style = { '--top': middleOfCell(geometry, cells[0]).y - geometry.rowHeight / 2 };
  let end = 0;
  return (
    <div
      key={`${geometry.turned} ${row}`}
      class={styles.row}
      style={style}
      role="row"
      aria-rowindex={row + 1}
    >
      {cells.map((cell) => {
        const { column } = spotOf(geometry, cell);
        const gap = middleOfCell(geometry, cell).x - 0.5 - end;
        end += gap + 1;
        return (
          <div
            key={cell}
            id={cellId(geometry, cell)}
            role="gridcell"
            aria-colindex={column + 1}
            style={gap > 0 ? { marginLeft: `calc(var(--cell) * ${gap})` } : undefined}
          />
        );
      })}
    </div>
  );
}

export function cellId(geometry: Geometry, cell: Cell): string {
  const { column, row } = spotOf(geometry, cell);
  return `cell-${column}-${row}`;
}

/** The cell that an element of the grid stands for, if any. */
export function cellOfElement(geometry: Geometry, element: Element): Cell | undefined {
  const [, column, row] = element.id.split('-').map(Number);
  return element.matches('[role=gridcell]') ? cellIn(geometry, column, row) : undefined;
}
