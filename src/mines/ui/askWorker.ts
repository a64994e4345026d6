import { connectWorker } from '../../platform/workerClient';
import type { MinesTasks } from '../worker';

export const askWorker = connectWorker<MinesTasks>(
  () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
);
