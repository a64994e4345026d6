import { signal } from '@preact/signals';
import { connectWorker, type CallOptions } from '../../platform/workerClient';
import type { Plan } from '../rules/plan';
import type { Position } from '../rules/position';
import type { TilesTasks } from '../worker';

const startWorker = (): Worker =>
  new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });

const askWorker = connectWorker<TilesTasks>(startWorker);

/** The share of the large database that is built, while that goes on in the background. */
export const largeProgress = signal<number | null>(null);
let hasTriedLarge = false;

/** Once a visit. If it fails, the quick tables go on serving, so nobody need be told. */
function buildLarge(): void {
  if (hasTriedLarge) return;
  hasTriedLarge = true;
  const builder = startWorker();
  const onProgress = (done: number): void => void (largeProgress.value = done);
  connectWorker<TilesTasks>(() => builder)('buildLarge', null, { onProgress })
    .catch(() => undefined)
    .finally(() => {
      largeProgress.value = null;
      builder.terminate();
    });
}

export async function askSolver(
  position: Position,
  options: CallOptions<number | Plan>,
): Promise<Plan> {
  const { plan, wantsLarge } = await askWorker('solve', position, options);
  if (wantsLarge) buildLarge();
  return plan;
}
