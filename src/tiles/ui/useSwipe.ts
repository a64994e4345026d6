import { useRef, useState } from 'preact/hooks';
import { clamp } from '../../lib/numbers';
import { pointOf, SLOP } from '../../platform/gestures/contact';
import { arePinching, SPREAD, spreadOf, type Stroke } from '../../platform/gestures/pinch';
import { useEvent } from '../../ui/useEvent';
import { sideOf, type Cell, type Position } from '../rules/position';
import { swipeOf, type Swipe } from '../rules/swipe';

/** A swipe counts once it has gone this share of a cell, or at any length if it is a quick flick. */
const FAR_ENOUGH = 0.35;
const FLICK_MS = 200;
/** A touch that is this quick and this short is a tap that rolled, and no flick. */
const ROLL = { ms: 300, px: 20 };
/** A browser's click follows the lift that caused it within this time. */
const CLICK_MS = 400;

/** A finger or mouse button that is down on the board. */
interface Contact {
  readonly landing: PointerEvent;
  readonly cell: Cell;
  readonly cellSize: number;
  /** The furthest that it has been from where it landed, in pixels. */
  readonly reach: number;
  /** Undefined until it has moved, and null if no tile can follow. */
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

/** The cell that a contact pushes if it ends at `time`. */
function pushBy({ landing, cell, cellSize, reach, swipe }: Contact, time: number): Cell | null {
  const length = time - landing.timeStamp;
  const isTap =
    landing.pointerType === 'mouse'
      ? reach < FAR_ENOUGH * cellSize
      : length < ROLL.ms && reach <= ROLL.px;
  if (swipe === undefined || isTap) return cell;
  if (!swipe) return null;
  return length < FLICK_MS || Math.abs(swipe.across + swipe.down) >= FAR_ENOUGH ? swipe.cell : null;
}

/** A finger anywhere on the screen. */
type Finger = Stroke & { readonly landedAt: number };

/** A thumb that has been resting on the screen is no part of a pinch, and one tap may overlap a swipe's start. */
function isPinch(one: Finger, other: Finger): boolean {
  if (Math.abs(one.landedAt - other.landedAt) > ROLL.ms) return false;
  return arePinching(one, other, SPREAD / 2) || spreadOf(one, other) > ROLL.px;
}

/** Turns taps and swipes on the board's element into pushes. */
export function useSwipe(position: Position, onPush: (cell: Cell) => void): Swiping {
  /** In fast play one thumb lands before the other has lifted. The earliest comes first. */
  const contacts = useRef<Contact[]>([]);
  const fingers = useRef(new Map<number, Finger>()).current;
  const liftedAt = useRef(-Infinity);
  const [shown, show] = useState<Contact>();

  function keep(next: Contact[]): void {
    contacts.current = next;
    show(next.at(-1));
  }

  const indexOf = ({ pointerId }: PointerEvent): number =>
    contacts.current.findIndex(({ landing }) => landing.pointerId === pointerId);

  /** Ends the first `count` contacts, so that their moves keep their order. */
  function lift(count: number, time: number): void {
    const ended = contacts.current.slice(0, count);
    keep(contacts.current.slice(count));
    for (const cell of ended.map((contact) => pushBy(contact, time))) {
      if (cell !== null) onPush(cell);
    }
  }

  function onPointerDown(landing: PointerEvent): void {
    // On a Mac, Control makes a click a right click.
    if (landing.button !== 0 || landing.ctrlKey) return;
    // A swipe that is well on its way moves its tiles now, for the next thumb to find.
    lift(contacts.current.findLastIndex(({ reach }) => reach > ROLL.px) + 1, landing.timeStamp);
    const side = sideOf(position);
    const { left, top, width } = (landing.currentTarget as Element).getBoundingClientRect();
    const cellSize = width / side;
    const line = (offset: number): number => clamp(Math.floor(offset / cellSize), 0, side - 1);
    const cell = line(landing.clientY - top) * side + line(landing.clientX - left);
    const others = landing.isPrimary ? [] : contacts.current;
    keep([...others, { landing, cell, cellSize, reach: 0 }]);
  }

  useEvent('pointerdown', (event) => {
    if (event.isPrimary) fingers.clear();
    const point = pointOf(event);
    fingers.set(event.pointerId, { point, latest: point, landedAt: event.timeStamp });
  });
  useEvent('pointermove', (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger) fingers.set(event.pointerId, { ...finger, latest: pointOf(event) });
    const [one, other] = fingers.values();
    if (other && isPinch(one, other)) return keep([]);
    const index = indexOf(event);
    if (index < 0) return;
    const contact = contacts.current[index];
    const { landing, cell, cellSize } = contact;
    const [x, y] = [event.clientX - landing.clientX, event.clientY - landing.clientY];
    const reach = Math.max(contact.reach, Math.hypot(x, y));
    const swipe = reach < SLOP ? undefined : swipeOf(position, cell, x / cellSize, y / cellSize);
    keep(contacts.current.with(index, { ...contact, reach, swipe }));
  });
  useEvent('pointerup', (event) => {
    fingers.delete(event.pointerId);
    liftedAt.current = event.clientX || event.clientY ? event.timeStamp : -Infinity;
    lift(indexOf(event) + 1, event.timeStamp);
  });
  useEvent('pointercancel', () => keep([]));
  useEvent('blur', () => keep([]));
  useEvent('keydown', () => (liftedAt.current = -Infinity));

  return {
    held: shown?.cell,
    swipe: shown?.swipe,
    onPointerDown,
    onClick: ({ timeStamp }, cell) => timeStamp - liftedAt.current > CLICK_MS && onPush(cell),
  };
}
