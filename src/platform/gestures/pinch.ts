import { gap, type Point } from './contact';

/** Fingers that part or close by more than this many pixels are a pinch, and not two thumbs. */
export const SPREAD = 6;

/** Where a finger started, and where it is. */
export interface Stroke {
  readonly point: Point;
  readonly latest: Point;
}

/** How far two fingers have parted or closed, in pixels. */
export function spreadOf(one: Stroke, other: Stroke): number {
  return Math.abs(gap(one.latest, other.latest) - gap(one.point, other.point));
}

/** For a game in which one thumb may drag while the other taps: both must have gone `least` pixels. */
export function arePinching(one: Stroke, other: Stroke, least: number): boolean {
  const areMoving = [one, other].every(({ point, latest }) => gap(point, latest) > least);
  return areMoving && spreadOf(one, other) > SPREAD;
}
