import { reducedMotion } from '../platform/screen';

const COLOURS = ['#f0401f', '#f7c948', '#3d9bd4', '#fffcf3'];

async function throwConfetti(): Promise<void> {
  const { create } = (await import('canvas-confetti')).default;
  // Its worker would come from a blob, which the page's security policy forbids.
  const fire = create(undefined, { resize: true, useWorker: false });
  await fire({ particleCount: 70, spread: 75, ticks: 130, origin: { y: 0.55 }, colors: COLOURS });
}

export function celebrate(): void {
  // A win stands without its confetti, should the code for it not arrive.
  if (!reducedMotion.value) throwConfetti().catch(() => {});
}
