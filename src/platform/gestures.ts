/** The one place that decides between a tap, a hold, a pan and a pinch. It needs no browser. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A pen counts as a finger. `both` is the middle button, or the left and right together. */
export type Button = 'finger' | 'left' | 'right' | 'both';

export type Input<Target> = { readonly time: number } & (
  | ({ readonly type: 'down' } & Press<Target>)
  | { readonly type: 'move'; readonly id: number; readonly point: Point }
  /** The mouse's other button went down too. */
  | { readonly type: 'join'; readonly id: number }
  | { readonly type: 'up'; readonly id: number }
  /** The system took the touch, or the app lost the focus. */
  | { readonly type: 'cancel' }
  | { readonly type: 'tick' }
);

export interface Press<Target> {
  readonly id: number;
  readonly point: Point;
  readonly button: Button;
  /** What was under the pointer when it went down, whatever has moved there since. */
  readonly target: Target;
  /** If not, a lone press is a tap however long it lasts. */
  readonly canHold: boolean;
}

export type Gesture<Target> =
  | { readonly type: 'tap' | 'hold'; readonly target: Target; readonly button: Button }
  /** What lay under `from` should now lie under `to`, larger by `scale`. */
  | { readonly type: 'drag'; readonly from: Point; readonly to: Point; readonly scale: number };

export interface Contact<Target> extends Press<Target> {
  readonly since: number;
  /** `point` is where it was last reported to be, and this is where it is. */
  readonly latest: Point;
  /** Only a `pressing` contact can still become a move. */
  readonly phase: 'pressing' | 'spent' | 'dragging';
  /** Whether it has shared the screen with another. */
  readonly overlapped: boolean;
}

export interface Recogniser<Target> {
  readonly contacts: readonly Contact<Target>[];
  /** Taps that have lifted, and stand only if the contacts that they overlapped are taps too. */
  readonly waiting: readonly { readonly tap: Contact<Target>; readonly on: readonly number[] }[];
}

type Outcome<Target> = [next: Recogniser<Target>, gestures: Gesture<Target>[]];

export const IDLE: Recogniser<never> = { contacts: [], waiting: [] };

/** How far, in pixels, a press may wander. */
export const SLOP = 10;
/** Fingers that land within this many milliseconds are a pinch, and not two thumbs. */
export const TOGETHER = 50;

export function recognise<Target>(
  before: Recogniser<Target>,
  input: Input<Target>,
  holdTime: number,
): Outcome<Target> {
  if (input.type === 'cancel') return [IDLE, []];
  // Events carry the time at which they happened, so a late timer cannot turn a hold into a tap.
  const [state, holds] = aged(before, input.time - holdTime);
  const [next, gestures] = after(state, input);
  return [next, [...holds, ...gestures]];
}

/** When the next `tick` is due, if any is. */
export function nextDeadline<Target>(state: Recogniser<Target>, holdTime: number): number {
  return Math.min(...state.contacts.filter(canExpire).map(({ since }) => since + holdTime));
}

function canExpire<Target>({ phase, canHold, overlapped }: Contact<Target>): boolean {
  return phase === 'pressing' && (canHold || overlapped);
}

function aged<Target>(state: Recogniser<Target>, cutoff: number): Outcome<Target> {
  const old = state.contacts.find((contact) => canExpire(contact) && contact.since <= cutoff);
  if (!old) return [state, []];
  return [allIn('spent', state.contacts), old.overlapped ? [] : [gestureOf('hold', old)]];
}

function after<Target>(state: Recogniser<Target>, input: Input<Target>): Outcome<Target> {
  if (input.type === 'down') return landed(state, input, input.time);
  const contact = state.contacts.find(({ id }) => 'id' in input && id === input.id);
  if (!contact) return [state, []];
  if (input.type === 'up') return lifted(state, contact);
  if (input.type === 'move') return moved(state, contact, input.point);
  if (contact.phase === 'dragging') return [state, []];
  return [{ ...IDLE, contacts: [{ ...contact, button: 'both', phase: 'pressing' }] }, []];
}

function landed<Target>(
  state: Recogniser<Target>,
  press: Press<Target>,
  since: number,
): Outcome<Target> {
  // A pointer that lands twice has lost its release.
  if (state.contacts.some(({ id }) => id === press.id)) return landed<Target>(IDLE, press, since);
  const others = state.contacts;
  const overlapped = others.length > 0;
  const contact = { ...press, since, latest: press.point, phase: 'pressing', overlapped } as const;
  const contacts = [...others.map((other) => ({ ...other, overlapped })), contact];
  if (others.some((other) => other.phase !== 'pressing' || since - other.since <= TOGETHER)) {
    return [allIn('spent', contacts), []];
  }
  // As on every desktop Minesweeper, the right button acts as it goes down.
  if (press.button === 'right') return [allIn('spent', contacts), [gestureOf('tap', contact)]];
  return [{ ...state, contacts }, []];
}

function lifted<Target>(state: Recogniser<Target>, contact: Contact<Target>): Outcome<Target> {
  const contacts = state.contacts.filter((other) => other !== contact);
  if (contact.phase !== 'pressing') return [{ ...IDLE, contacts }, []];
  const taps = [
    ...state.waiting.map(({ tap, on }) => ({ tap, on: on.filter((id) => id !== contact.id) })),
    { tap: contact, on: contacts.map(({ id }) => id) },
  ].sort((a, b) => a.tap.since - b.tap.since);
  return [
    { contacts, waiting: taps.filter(({ on }) => on.length > 0) },
    taps.filter(({ on }) => on.length === 0).map(({ tap }) => gestureOf('tap', tap)),
  ];
}

function moved<Target>(
  state: Recogniser<Target>,
  contact: Contact<Target>,
  latest: Point,
): Outcome<Target> {
  const contacts = state.contacts.map((each) => (each === contact ? { ...each, latest } : each));
  if (contact.phase !== 'dragging' && gap(contact.point, latest) <= SLOP) {
    return [{ ...state, contacts }, []];
  }
  const [a, b = a] = contacts;
  const spread = gap(a.point, b.point);
  const scale = spread > 0 ? gap(a.latest, b.latest) / spread || 1 : 1;
  const reported = contacts.map((each) => ({ ...each, point: each.latest }));
  return [
    allIn('dragging', reported),
    [{ type: 'drag', from: midway(a.point, b.point), to: midway(a.latest, b.latest), scale }],
  ];
}

/** Rules out a move by any of these contacts, and by any tap that waits on them. */
function allIn<Target>(
  phase: 'spent' | 'dragging',
  contacts: readonly Contact<Target>[],
): Recogniser<Target> {
  return { ...IDLE, contacts: contacts.map((contact) => ({ ...contact, phase })) };
}

function gestureOf<Target>(type: 'tap' | 'hold', press: Press<Target>): Gesture<Target> {
  return { type, target: press.target, button: press.button };
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
