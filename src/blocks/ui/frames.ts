import { ticksDue } from '../rules/time';

/** Calls `onTicks` on every frame with the ticks that are due, until the returned function is called. */
export function runFrames(onTicks: (ticks: number) => void): () => void {
  let last: number | undefined;
  let owedMs = 0;
  let request = requestAnimationFrame(function frame(now) {
    // Asking first lets `onTicks` stop the loop.
    request = requestAnimationFrame(frame);
    const { ticks, restMs } = ticksDue(owedMs + now - (last ?? now));
    [last, owedMs] = [now, restMs];
    onTicks(ticks);
  });
  return () => cancelAnimationFrame(request);
}
