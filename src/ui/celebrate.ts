import { reducedMotion } from '../platform/screen';
import styles from './celebrate.module.css';

const COLOURS = ['#f0401f', '#f7c948', '#3d9bd4', '#fffcf3'];

async function throwConfetti(): Promise<void> {
  const { create } = (await import('canvas-confetti')).default;
  // The library's own canvas would be in the way of a screen reader.
  const sky = document.body.appendChild(document.createElement('canvas'));
  sky.className = styles.sky;
  sky.setAttribute('aria-hidden', 'true');
  // Its worker would come from a blob, which the page's security policy forbids.
  const fire = create(sky, { resize: true, useWorker: false });
  await fire({ particleCount: 70, spread: 75, ticks: 130, origin: { y: 0.55 }, colors: COLOURS });
  sky.remove();
}

export function celebrate(): void {
  // A win stands without its confetti, should the code for it not arrive.
  if (!reducedMotion.value) throwConfetti().catch(() => {});
}
