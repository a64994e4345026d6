import type { Refusal } from '../lib/refusal';

/** A job for a worker. It may `report` what it has so far, any number of times. */
export type Task = (input: never, report: never) => unknown;

export interface TaskRequest {
  readonly id: number;
  readonly task: string;
  readonly input: unknown;
}

export interface TaskReply {
  readonly id: number;
  readonly type: 'begun' | 'progress' | 'done' | 'refused' | 'failed';
  readonly value: unknown;
}

/** A task whose code loads when it is first asked for: `onDemand(() => import('./sum'), 'sum')`. */
export function onDemand<Name extends string, Module extends Record<Name, Task>>(
  load: () => Promise<Module>,
  name: Name,
): (...given: Parameters<Module[Name]>) => Promise<ReturnType<Module[Name]>> {
  return async (...[input, report]) =>
    (await load())[name](input, report) as ReturnType<Module[Name]>;
}

const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === 'Refusal';

/** Runs inside a worker, and answers the calls that `connectWorker` makes. */
export function serveTasks(tasks: Readonly<Record<string, Task>>): void {
  async function answer({ id, task, input }: TaskRequest): Promise<void> {
    const reply = (type: TaskReply['type'], value: unknown): void =>
      postMessage({ id, type, value } satisfies TaskReply);
    reply('begun', null);
    try {
      const report = (progress: unknown): void => reply('progress', progress);
      reply('done', await tasks[task](input as never, report as never));
    } catch (error) {
      if (isRefusal(error)) reply('refused', { code: error.code, values: error.values });
      else reply('failed', String(error));
    }
  }
  // WebKit runs a worker's entry again when a lazy chunk imports it. So this replaces any earlier
  // handler, and a Refusal is known by its name, since there may be two copies of its class.
  onmessage = (event: MessageEvent<TaskRequest>) => void answer(event.data);
  // No task has this id. It tells the page that a worker which was started early is up.
  postMessage({ id: 0, type: 'begun', value: null } satisfies TaskReply);
}
