import type { HintRequest } from './hint';
import type { Hint } from './hintPages';

type Study = typeof import('./study');

type Output<Name extends keyof Study> = ReturnType<Study[Name]>;

function studyTask<Name extends keyof Study>(
  name: Name,
): (...input: Parameters<Study[Name]>) => Promise<Output<Name>> {
  return async (...input) =>
    ((await import('./study'))[name] as (...input: unknown[]) => Output<Name>)(...input);
}

/** The coach's jobs. Their code loads when first asked for, so that a game can start without it. */
export const coachTasks = {
  hint: async (request: HintRequest): Promise<Hint> => (await import('./hint')).hintFor(request),
  review: studyTask('review'),
  analyse: studyTask('analyse'),
  critique: studyTask('critique'),
  drill: studyTask('drillFor'),
  skills: studyTask('skillsIn'),
  mistakes: studyTask('mistakesIn'),
};
