import { reducedMotion } from '../platform/screen';

/** A burst of confetti. It is only decoration, so a failure to load it is no error. */
export function celebrate(): void {
  if (reducedMotion.value) return;
  import('canvas-confetti')
    .then(({ default: confetti }) =>
      // The default cannon draws in a worker made from a blob, which the security policy forbids.
      confetti.create(undefined, { resize: true, useWorker: false })({
        particleCount: 90,
        spread: 85,
        ticks: 130,
        origin: { y: 0.55 },
        colors: ['#f0401f', '#f7c948', '#5aa64f', '#3d9bd4', '#fffcf3'],
      }),
    )
    .catch(() => undefined);
}
