import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../platform/screen';
import { classes } from '../../ui/classes';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { columnOf, rowOf, type Cell } from '../rules/position';
import type { Swipe } from '../rules/swipe';
import styles from './Board.module.css';
import { face, nameOf, numbersOnPictures, pictureOf } from './faces';

export type Direction = 'left' | 'right' | 'up' | 'down';

interface TileProps {
  readonly tile: number;
  readonly cell: Cell;
  readonly side: number;
  readonly canMove: boolean;
  readonly isHeld: boolean;
  /** The swipe that is carrying it. */
  readonly swipe?: Swipe | null;
  /** The way that a hint says to slide it. */
  readonly hint?: Direction;
  readonly onClick: (event: MouseEvent) => void;
}

/** A cell's row and column as they are spoken, counted from 1. */
export function placeOf(cell: Cell, side: number): { row: number; column: number } {
  return { row: rowOf(cell, side) + 1, column: columnOf(cell, side) + 1 };
}

function labelOf({ tile, cell, side, hint }: TileProps): string {
  const name = nameOf(tile);
  const { row, column } = placeOf(cell, side);
  if (!hint) return t`${name}, row ${row}, column ${column}`;
  return {
    left: t`${name}, row ${row}, column ${column}, slide left`,
    right: t`${name}, row ${row}, column ${column}, slide right`,
    up: t`${name}, row ${row}, column ${column}, slide up`,
    down: t`${name}, row ${row}, column ${column}, slide down`,
  }[hint];
}

/** What is drawn on a tile. Its colour follows the row that it belongs in. */
export function TileFace({ tile, side }: Pick<TileProps, 'tile' | 'side'>): JSX.Element {
  const picture = pictureOf(face.value);
  const home = { '--column': columnOf(tile - 1, side), '--row': rowOf(tile - 1, side) };
  return (
    <span class={styles.face} style={home}>
      {picture && <img src={picture} alt="" draggable={false} />}
      {(!picture || numbersOnPictures.value) && <b>{nameOf(tile)}</b>}
    </span>
  );
}

export function Tile(props: TileProps): JSX.Element {
  const { tile, cell, side, swipe, hint } = props;
  const ref = useRef<HTMLButtonElement>(null);
  const x = 100 * (columnOf(cell, side) + (swipe?.across ?? 0));
  const y = 100 * (rowOf(cell, side) + (swipe?.down ?? 0));
  const last = useRef({ x, y });

  // The tile is already where it belongs, and an offset that fades makes it seem to slide there.
  // Offsets add up, so a move need not wait for the one before. A CSS transition would not survive
  // the reordering that keeps the tiles in reading order.
  useLayoutEffect(() => {
    const offset = `translate(${last.current.x - x}%, ${last.current.y - y}%)`;
    const hasMoved = last.current.x !== x || last.current.y !== y;
    last.current = { x, y };
    if (!hasMoved || swipe || reducedMotion.value) return;
    ref.current?.animate(
      { transform: [offset, 'translate(0)'] },
      { duration: 130, easing: 'ease-out', composite: 'add' },
    );
  }, [x, y]);

  return (
    <button
      ref={ref}
      class={classes(styles.tile, props.isHeld && styles.held)}
      style={{ translate: `${x}% ${y}%` }}
      aria-label={labelOf(props)}
      tabIndex={props.canMove ? 0 : -1}
      data-hint={hint}
      onClick={props.onClick}
    >
      <TileFace tile={tile} side={side} />
      {hint && <Icon path={icons.next} />}
    </button>
  );
}
