import { connectWorker } from '../../platform/workerClient';
import type { PuzzleMakers } from '../modes/spec';
import type { MinesTasks } from '../worker';

export const askWorker = connectWorker<MinesTasks>(
  () => new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' }),
);

export const askPuzzleWorker = connectWorker<PuzzleMakers>(
  () => new Worker(new URL('../puzzleWorker.ts', import.meta.url), { type: 'module' }),
);
