import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announce';
import { classes } from '../../ui/classes';
import { TapTick } from '../../ui/TapTick';
import { afterPush, cellsPushed, GAP, isSame, isSolved, sideOf } from '../rules/position';
import type { Cell, Position } from '../rules/position';
import styles from './Board.module.css';
import { face, nameOf, pictureOf } from './faces';
import { placeOf, Tile, TileFace, type Direction } from './Tile';
import { useSwipe } from './useSwipe';

interface BoardProps {
  readonly position: Position;
  /** The cell that a hint says to push. */
  readonly hint?: Cell;
  /** Whether the game is over, so that the tiles are only for looking at. */
  readonly locked: boolean;
  readonly onPush: (cell: Cell) => void;
}

function directionOf(from: Cell, to: Cell): Direction {
  if (Math.abs(to - from) === 1) return to > from ? 'right' : 'left';
  return to > from ? 'down' : 'up';
}

export function Board({ position, hint, locked, onPush }: BoardProps): JSX.Element {
  const side = sideOf(position);
  const gap = position.indexOf(GAP);
  const { held, swipe, onPointerDown, onClick } = useSwipe(position, onPush);
  const carried = swipe && !locked ? cellsPushed(position, swipe.cell) : [];
  const ref = useRef<HTMLDivElement>(null);

  // An element loses the focus when it changes places with another.
  const focused = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (ref.current?.contains(focused) && document.activeElement === document.body)
      focused?.focus();
  });

  const last = useRef(position);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = position;
    const moved = cellsPushed(before, gap).map((cell) => nameOf(before[cell]));
    const isOnePush = moved.length > 0 && isSame(afterPush(before, gap), position);
    if (isOnePush && !locked) announce(`Moved ${moved.join(', ')}. Gap at ${placeOf(gap, side)}.`);
  }, [gap]);

  useLayoutEffect(() => {
    if (hint === undefined) return;
    announce(`Slide ${nameOf(position[hint])} ${directionOf(hint, gap)}.`);
  }, [hint]);

  return (
    <div class={styles.tray} style={{ '--side': side }}>
      <div ref={ref} role="group" aria-label="Tiles" data-surface onPointerDown={onPointerDown}>
        {position.map((tile, cell) =>
          tile === GAP ? (
            <span key={tile} class="unseen">
              Gap, {placeOf(cell, side)}
            </span>
          ) : (
            <Tile
              key={tile}
              tile={tile}
              cell={cell}
              side={side}
              canMove={!locked && cellsPushed(position, cell).length > 0}
              isHeld={cell === held}
              swipe={carried.includes(cell) ? swipe : null}
              hint={cell === hint ? directionOf(cell, gap) : undefined}
              onClick={(event) => onClick(event, cell)}
            />
          ),
        )}
        {isSolved(position) && pictureOf(face.value) && (
          <div class={classes(styles.tile, styles.lastPiece)} aria-hidden="true">
            <TileFace tile={position.length} side={side} />
          </div>
        )}
        {!locked && <TapTick />}
      </div>
    </div>
  );
}
