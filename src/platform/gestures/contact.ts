/** What goes into the recogniser, what it keeps, and what comes out. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A pen counts as a finger. `both` is the middle button, or the left and right together. */
export type Button = 'finger' | 'left' | 'right' | 'both';

export interface Press<Target> {
  readonly id: number;
  readonly point: Point;
  readonly button: Button;
  /** What it presses, if anything. A finger keeps the one that it landed on, and a mouse moves on. */
  readonly target?: Target;
  /** If not, a lone press is a tap however long it lasts. */
  readonly canHold: boolean;
  /** If not, it may wander and still be a tap. */
  readonly canPan: boolean;
  /** A finger elsewhere on the screen. It moves nothing alone, but can be half of a pinch. */
  readonly isOutside?: boolean;
}

export interface Move<Target> {
  readonly id: number;
  readonly point: Point;
  /** What is under the pointer now. */
  readonly target?: Target;
}

export type Input<Target> = { readonly time: number } & (
  | ({ readonly type: 'down' } & Press<Target>)
  | ({ readonly type: 'move' } & Move<Target>)
  /** With `join` a mouse's second button goes down, and with `split` one of the two comes up. */
  | { readonly type: 'up' | 'join' | 'split'; readonly id: number }
  /** The system took the touch, or the app lost the focus. */
  | { readonly type: 'cancel' }
  | { readonly type: 'tick' }
);

interface Aim<Target> {
  readonly target: Target;
  /** Where the finger landed, if it was a finger. */
  readonly touch?: Point;
}

export type Gesture<Target> =
  | (Aim<Target> & { readonly type: 'tap'; readonly button: Button })
  /** A hold that ended with no pan or pinch. It is clean if the finger was alone and still, and lifted. */
  | (Aim<Target> & { readonly type: 'hold'; readonly isClean: boolean })
  /** What lay under `from` should now lie under `to`, larger by `scale`. */
  | { readonly type: 'drag'; readonly from: Point; readonly to: Point; readonly scale: number };

export interface Contact<Target> extends Press<Target> {
  readonly since: number;
  /** `point` is where it was last reported to be, and this is where it is. */
  readonly latest: Point;
  /** A `rolled` finger has wandered and is over its target. An `astray` one is not, for now. */
  readonly phase: 'pressing' | 'rolled' | 'astray' | 'held' | 'spent' | 'dragging';
  /** Whether it has shared the screen with another. */
  readonly overlapped: boolean;
}

export interface Recogniser<Target> {
  readonly contacts: readonly Contact<Target>[];
  /** Taps that have lifted, and stand only if the contacts that they overlapped are taps too. */
  readonly waiting: readonly { readonly tap: Contact<Target>; readonly on: readonly number[] }[];
}

export type Outcome<Target> = [next: Recogniser<Target>, gestures: Gesture<Target>[]];

export const IDLE: Recogniser<never> = { contacts: [], waiting: [] };

/** How far, in pixels, a press may wander before it pans. */
export const SLOP = 10;

export function contactOf<Target>(press: Press<Target>, since: number): Contact<Target> {
  return { ...press, since, latest: press.point, phase: 'pressing', overlapped: false };
}

export function tapBy<Target>({ target, button, point }: Press<Target>): Gesture<Target>[] {
  const touch = button === 'finger' ? point : undefined;
  return target === undefined ? [] : [{ type: 'tap', target, button, touch }];
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function pointOf(event: { readonly clientX: number; readonly clientY: number }): Point {
  return { x: event.clientX, y: event.clientY };
}
