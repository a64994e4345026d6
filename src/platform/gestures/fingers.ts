import { contactOf, gap, IDLE, SLOP, tapBy } from './contact';
import type { Contact, Gesture, Input, Move, Outcome, Point, Recogniser } from './contact';
import { SPREAD, spreadOf } from './pinch';

/** Fingers that land within this many milliseconds are a pinch, and not two thumbs. */
export const TOGETHER = 50;

/** Taps, holds, pans and pinches. */
export function byFingers<Target>(
  state: Recogniser<Target>,
  input: Input<Target>,
): Outcome<Target> {
  if (input.type === 'down') return [landed(state, contactOf(input, input.time)), []];
  if (input.type === 'cancel') {
    // With two fingers down, it is a pinch that the system has taken.
    const [lone, other] = state.contacts;
    return [IDLE, lone && !other ? holdBy(lone, false) : []];
  }
  const contact = state.contacts.find(({ id }) => 'id' in input && id === input.id);
  if (contact && input.type === 'up') return lifted(state, contact);
  if (contact && input.type === 'move') return moved(state, contact, input);
  return [state, []];
}

/** Whether the hold time decides what becomes of a contact. */
export function canExpire<Target>({ phase, canHold, overlapped }: Contact<Target>): boolean {
  return (
    phase === 'rolled' || phase === 'astray' || (phase === 'pressing' && (canHold || overlapped))
  );
}

/** A finger that has been down since `cutoff` is no tap. If it is still and alone, it is a hold. */
export function aged<Target>(state: Recogniser<Target>, cutoff: number): Recogniser<Target> {
  const old = state.contacts.find((contact) => canExpire(contact) && contact.since <= cutoff);
  if (!old) return state;
  return allIn(old.phase === 'pressing' && !old.overlapped ? 'held' : 'spent', state.contacts);
}

function landed<Target>(state: Recogniser<Target>, contact: Contact<Target>): Recogniser<Target> {
  const others = state.contacts;
  if (others.length === 0) return { ...state, contacts: [contact] };
  const contacts = [...others, contact].map((each) => ({ ...each, overlapped: true }));
  const isThumb = ({ phase, since }: Contact<Target>): boolean =>
    phase === 'pressing' && contact.since - since > TOGETHER;
  if (others.every(isThumb)) return { ...state, contacts };
  // A hold outlasts the other thumb's landing, unless the two go on to pinch.
  return {
    ...IDLE,
    contacts: contacts.map((each) => (each.phase === 'held' ? each : { ...each, phase: 'spent' })),
  };
}

function lifted<Target>(state: Recogniser<Target>, contact: Contact<Target>): Outcome<Target> {
  const contacts = state.contacts.filter((other) => other !== contact);
  if (contact.phase !== 'pressing' && contact.phase !== 'rolled') {
    const isClean = !contact.overlapped && gap(contact.point, contact.latest) <= SLOP;
    return [{ ...IDLE, contacts }, holdBy(contact, isClean)];
  }
  const taps = [
    ...state.waiting.map(({ tap, on }) => ({ tap, on: on.filter((id) => id !== contact.id) })),
    { tap: contact, on: contacts.map(({ id }) => id) },
  ].sort((a, b) => a.tap.since - b.tap.since);
  return [
    { contacts, waiting: taps.filter(({ on }) => on.length > 0) },
    taps.filter(({ on }) => on.length === 0).flatMap(({ tap }) => tapBy(tap)),
  ];
}

function moved<Target>(
  state: Recogniser<Target>,
  contact: Contact<Target>,
  move: Move<Target>,
): Outcome<Target> {
  const next = { ...contact, latest: move.point, phase: phaseAfter(contact, move) };
  const contacts = state.contacts.map((each) => (each === contact ? next : each));
  const isPinch = contacts.some((other) => spreadOf(next, other) > SPREAD);
  if (next.phase !== 'dragging' && !isPinch) return [{ ...state, contacts }, []];

  const [a, b = a] = contacts;
  const spread = gap(a.point, b.point);
  const scale = spread > 0 ? gap(a.latest, b.latest) / spread || 1 : 1;
  const reported = contacts.map((each) => ({ ...each, point: each.latest }));
  const [from, to] = [midway(a.point, b.point), midway(a.latest, b.latest)];
  return [
    allIn('dragging', reported),
    a.isOutside && b.isOutside ? [] : [{ type: 'drag', from, to, scale }],
  ];
}

function phaseAfter<Target>(
  contact: Contact<Target>,
  move: Move<Target>,
): Contact<Target>['phase'] {
  const { phase } = contact;
  const hasWandered =
    phase === 'rolled' || phase === 'astray' || gap(contact.point, move.point) > SLOP;
  if (!hasWandered) return phase;
  if (contact.canPan || contact.overlapped || phase === 'dragging' || phase === 'spent') {
    return 'dragging';
  }
  const isOnTarget = move.target === contact.target;
  if (phase === 'held') return isOnTarget ? 'held' : 'spent';
  return isOnTarget ? 'rolled' : 'astray';
}

/** Rules out a tap by any of these contacts, and any tap that waits on them. */
function allIn<Target>(
  phase: 'held' | 'spent' | 'dragging',
  contacts: readonly Contact<Target>[],
): Recogniser<Target> {
  return { ...IDLE, contacts: contacts.map((contact) => ({ ...contact, phase })) };
}

function holdBy<Target>(
  { phase, target, point }: Contact<Target>,
  isClean: boolean,
): Gesture<Target>[] {
  return phase === 'held' && target !== undefined
    ? [{ type: 'hold', target, isClean, touch: point }]
    : [];
}

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
