import { reducedMotion } from '../platform/screen';

/** A burst of confetti. It is only decoration, so a failure to load it is no error. */
export function celebrate(): void {
  if (reducedMotion.value) return;
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  canvas.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;pointer-events:none';
  document.body.append(canvas);
  import('canvas-confetti')
    .then(({ default: confetti }) =>
      // Its worker is made from a blob, which the security policy forbids.
      confetti.create(canvas, { resize: true, useWorker: false })({
        particleCount: 90,
        spread: 85,
        ticks: 130,
        origin: { y: 0.55 },
        colors: ['#f0401f', '#f7c948', '#5aa64f', '#3d9bd4', '#fffcf3'],
      }),
    )
    .catch(() => undefined)
    .finally(() => canvas.remove());
}
