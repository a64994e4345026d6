import type { HintRequest } from './hint';
import type { Hint } from './hintPages';

/** The coach's jobs for the worker. Each loads its code when it is first asked for. */
export const coachTasks = {
  hint: async (request: HintRequest): Promise<Hint> => (await import('./hint')).hintFor(request),
};
