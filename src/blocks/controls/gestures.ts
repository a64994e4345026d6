import type { Action } from '../rules/step';

/** Where a finger was, in CSS pixels, and when, in milliseconds. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

type Heading = 'none' | 'across' | 'down' | 'up';

/**
 * One finger, from touch to lift. It has one heading at a time and only travel along that heading
 * counts, which is what keeps a piece in its column while a thumb arcs down the screen.
 */
export interface Gesture {
  /** The size of a cell on screen. */
  readonly cell: number;
  readonly start: Sample;
  readonly heading: Heading;
  /** Where the heading was last judged. */
  readonly pivot: Sample;
  /** The point that travel is measured from. It follows the piece, a cell at a time. */
  readonly anchor: Sample;
  /** The last moments of the path, for telling a flick from a drag. */
  readonly recent: readonly Sample[];
  /** Whether it has been anything but a tap. */
  readonly dragged: boolean;
}

/** The gesture, or null once it is used up, and what it asks of the piece. */
export type Recognised = [Gesture | null, Action[]];

/** The heading is judged each time the finger has gone this far. */
const STRIDE_PX = 10;
const TAP_PX = 16;
const TAP_MS = 500;
const SWIPE_UP_PX = 40;
const FLICK_PX = 28;
const FLICK_PX_PER_MS = 0.6;
/** A finger slows as it leaves the glass, so a flick may end this long before the lift. */
const FLICK_GRACE_MS = 90;
const RECENT_MS = 200;
/** The share of a cell that moves the piece. Over a half, so a trembling finger moves nothing. */
const STEP_SHARE = 0.7;

export function beginGesture(start: Sample, cell: number): Gesture {
  const [pivot, anchor, recent] = [start, start, [start]];
  return { cell, start, heading: 'none', pivot, anchor, recent, dragged: false };
}

function distance(from: Sample, to: Sample): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Once a finger heads down or up, only a move that is plainly sideways changes that. */
function headingOf(from: Sample, to: Sample, current: Heading): Heading {
  const bias = current === 'down' || current === 'up' ? 2.5 : 1;
  if (Math.abs(to.x - from.x) > bias * Math.abs(to.y - from.y)) return 'across';
  return to.y > from.y ? 'down' : 'up';
}

function track(gesture: Gesture, sample: Sample): Gesture {
  const { pivot, start } = gesture;
  // The sample before the cut stays, since a quick flick may bring only one more.
  const recent = [...gesture.recent, sample].filter(
    (_, index, all) => (all[index + 1] ?? sample).at > sample.at - RECENT_MS,
  );
  const dragged = gesture.dragged || distance(start, sample) > TAP_PX;
  if (distance(pivot, sample) < STRIDE_PX) return { ...gesture, recent, dragged };
  const heading = headingOf(pivot, sample, gesture.heading);
  const anchor = heading === gesture.heading ? gesture.anchor : pivot;
  return { ...gesture, recent, dragged, heading, anchor, pivot: sample };
}

export function moveGesture(before: Gesture, sample: Sample): Recognised {
  const gesture = track(before, sample);
  const { anchor, cell, heading, start } = gesture;
  // A finger that has begun to veer waits for its new heading, lest the piece slip a column first.
  const veers = (from: Sample): boolean => headingOf(from, sample, before.heading) !== heading;
  if (veers(before.pivot) || veers(before.recent[before.recent.length - 1])) return [gesture, []];
  if (heading === 'up') {
    // Coming back up from a soft drop is no swipe.
    const swiped = Math.min(anchor.y, start.y) - sample.y >= SWIPE_UP_PX;
    return swiped ? [null, ['hold']] : [gesture, []];
  }
  const axis = heading === 'down' ? 'y' : 'x';
  const travel = sample[axis] - anchor[axis];
  const steps = Math.floor(Math.abs(travel) / cell + 1 - STEP_SHARE);
  if (steps === 0 || (axis === 'y' && travel < 0)) return [gesture, []];
  const action = axis === 'y' ? 'down' : travel < 0 ? 'left' : 'right';
  const moved = { ...anchor, [axis]: anchor[axis] + Math.sign(travel) * steps * cell };
  return [{ ...gesture, anchor: moved, dragged: true }, Array<Action>(steps).fill(action)];
}

function isFlick(from: Sample, to: Sample): boolean {
  const fall = to.y - from.y;
  const least = Math.max(FLICK_PX, Math.abs(to.x - from.x), FLICK_PX_PER_MS * (to.at - from.at));
  return to.at >= from.at && fall >= least;
}

/** What the lift of the finger asks for. */
export function endGesture(gesture: Gesture, lift: Sample): Action[] {
  const { recent, dragged, start } = track(gesture, lift);
  if (!dragged) return lift.at - start.at <= TAP_MS ? ['turnRight'] : [];
  const ends = recent.filter(({ at }) => lift.at - at <= FLICK_GRACE_MS);
  return ends.some((to) => recent.some((from) => isFlick(from, to))) ? ['drop'] : [];
}
