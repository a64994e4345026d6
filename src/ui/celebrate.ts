import { range } from '../lib/numbers';
import { reducedMotion } from '../platform/screen';
import styles from './celebrate.module.css';

const PIECES = 48;

/**
 * A burst of confetti. The style sheet flies each piece, from three numbers between 0 and 1.
 * canvas-confetti would add 4 kB, which level 1 has no room for.
 */
export function celebrate(): void {
  if (reducedMotion.value) return;
  const sky = document.createElement('div');
  sky.className = styles.sky;
  for (const index of range(PIECES)) {
    const piece = sky.appendChild(document.createElement('i'));
    piece.style.cssText = `--aim:${index / PIECES};--force:${Math.random()};--spin:${Math.random()}`;
  }
  // The pieces all take the same time. A change to reduced motion cancels them.
  sky.onanimationend = sky.onanimationcancel = () => sky.remove();
  document.body.append(sky);
}
