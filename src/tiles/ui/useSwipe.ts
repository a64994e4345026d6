import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../lib/numbers';
import { SLOP } from '../../platform/gestures';
import { useEvent } from '../../ui/useEvent';
import { sideOf, type Cell, type Position } from '../rules/position';
import { swipeOf, type Swipe } from '../rules/swipe';

/** A swipe counts once it has gone this share of a cell, or at any length if it is a quick flick. */
const FAR_ENOUGH = 0.35;
const FLICK_MS = 200;
/** A browser's click follows the lift that caused it within this time. */
const CLICK_MS = 400;

/** A finger or mouse button that is down on the board. */
interface Contact {
  readonly landing: PointerEvent;
  readonly cell: Cell;
  readonly cellSize: number;
  /** Undefined while it may still be a tap. Null if it has moved, and no tile can follow. */
  readonly swipe?: Swipe | null;
}

interface Swiping {
  /** The cell that the finger landed on. */
  readonly held?: Cell;
  readonly swipe?: Swipe | null;
  readonly onPointerDown: (event: PointerEvent) => void;
  /** For clicks that come from a key or a screen reader. */
  readonly onClick: (event: MouseEvent, cell: Cell) => void;
}

/** Turns taps and swipes on the board's element into pushes. */
export function useSwipe(position: Position, onPush: (cell: Cell) => void): Swiping {
  const contact = useRef<Contact>(undefined);
  const liftedAt = useRef(-Infinity);
  const [shown, show] = useState<Contact>();

  function drop(): void {
    show((contact.current = undefined));
  }

  function lift({ timeStamp }: PointerEvent): void {
    if (!contact.current) return;
    const { landing, cell, swipe } = contact.current;
    drop();
    liftedAt.current = timeStamp;
    if (swipe === undefined) onPush(cell);
    if (!swipe) return;
    const isFlick = timeStamp - landing.timeStamp < FLICK_MS;
    if (isFlick || Math.abs(swipe.across + swipe.down) >= FAR_ENOUGH) onPush(swipe.cell);
  }

  function onPointerDown(landing: PointerEvent): void {
    // On a Mac, Control makes a click a right click.
    if (landing.button !== 0 || landing.ctrlKey) return;
    // In fast play one thumb lands before the other has lifted.
    lift(landing);
    const side = sideOf(position);
    const { left, top, width } = (landing.currentTarget as Element).getBoundingClientRect();
    const cellSize = width / side;
    const line = (offset: number): number => clamp(Math.floor(offset / cellSize), 0, side - 1);
    const cell = line(landing.clientY - top) * side + line(landing.clientX - left);
    show((contact.current = { landing, cell, cellSize }));
  }

  useEvent('pointermove', ({ pointerId, clientX, clientY }) => {
    if (contact.current?.landing.pointerId !== pointerId) return;
    const { landing, cell, cellSize, swipe } = contact.current;
    const [x, y] = [clientX - landing.clientX, clientY - landing.clientY];
    if (swipe === undefined && Math.hypot(x, y) < SLOP) return;
    const next = swipeOf(position, cell, x / cellSize, y / cellSize);
    show((contact.current = { ...contact.current, swipe: next }));
  });
  useEvent('pointerup', (event) => {
    if (contact.current?.landing.pointerId === event.pointerId) lift(event);
  });
  useEvent('pointercancel', drop);
  useEvent('blur', drop);
  useEvent('keydown', () => (liftedAt.current = -Infinity));

  return {
    held: shown?.cell,
    swipe: shown?.swipe,
    onPointerDown,
    onClick: ({ timeStamp }, cell) => timeStamp - liftedAt.current > CLICK_MS && onPush(cell),
  };
}
