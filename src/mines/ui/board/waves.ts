import type { Point } from '../../../platform/gestures/contact';
import { reducedMotion } from '../../../platform/screen';
import styles from './Board.module.css';
import { areaOf } from './view';

/** `lift` takes the turf off cells, `flash` lights them in the signal colour and `shine` in white. */
export type Wave = 'lift' | 'flash' | 'shine';

const MOST_RINGS = 8;

/** In cells. It makes one ring of a cell's eight neighbours. */
const THINNEST_RING = 1.5;

/**
 * Sends a wave over some cells, outward from `origin`, with `step` milliseconds between its rings.
 * A ring is one element: a layer for each cell of a large flood would drop frames.
 */
export function sendWave(
  layer: HTMLElement,
  wave: Wave,
  spots: readonly Point[],
  origin: Point,
  step: number,
): void {
  if (reducedMotion.value) return;
  const reach = ({ x, y }: Point): number => Math.hypot(x - origin.x, y - origin.y);
  const ringWidth = Math.max(THINNEST_RING, Math.max(...spots.map(reach)) / MOST_RINGS);
  const rings: Point[][] = [];
  for (const spot of spots) (rings[Math.round(reach(spot) / ringWidth)] ??= []).push(spot);
  rings.forEach((ring, index) => {
    const element = drawRing(ring);
    element.className = styles[wave];
    element.style.animationDelay = `${index * step}ms`;
    element.onanimationend = () => element.remove();
    layer.append(element);
  });
}

/** One box whose shadows are the ring's cells. It stands clear of them, as it hides what is under it. */
function drawRing(spots: readonly Point[]): HTMLElement {
  const { left, top } = areaOf(spots);
  const element = document.createElement('div');
  element.style.margin = `${top}em ${left - 1}em`;
  element.style.boxShadow = spots.map(({ x, y }) => `${x - left + 1}em ${y - top}em 0 -1px`).join();
  return element;
}

export function shake(element: HTMLElement): void {
  if (reducedMotion.value) return;
  const transform = [0, -7, 6, -4, 3, 0].map((x) => `translate(${x}px,${-x / 3}px)`);
  element.animate({ transform }, 320);
}
