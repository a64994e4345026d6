import { Refusal } from '../lib/refusal';
import type { Task, TaskReply, TaskRequest } from './workerHost';

type ProgressOf<Job extends Task> = Parameters<Job>[1] extends (progress: infer Progress) => void
  ? Progress
  : never;

export interface CallOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface WorkerClient<Tasks extends Record<string, Task>> {
  <Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>[0],
    options?: CallOptions<ProgressOf<Tasks[Name]>>,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  /** Starts the worker ahead of its first task. */
  readonly prepare: () => void;
}

interface PendingCall {
  readonly request: TaskRequest;
  readonly resolve: (value: never) => void;
  readonly reject: (error: unknown) => void;
  readonly onProgress?: (progress: never) => void;
}

/** No task stays silent this long, and a worker that the system kills fires no event. */
const SILENCE_LIMIT_MS = 30_000;

/** An idle worker that has not begun a task by now is taken to be dead. */
const IDLE_LIMIT_MS = 1500;

/** Calls a worker's tasks as promises. The worker starts on first use, and again after a failure. */
export function connectWorker<Tasks extends Record<string, Task>>(
  start: () => Worker,
): WorkerClient<Tasks> {
  const pending = new Map<number, PendingCall>();
  let worker: Worker | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;
  /** A worker that has not answered yet may still be downloading. */
  let hasAnswered = false;

  function watch(onSilence = failAll, limit = SILENCE_LIMIT_MS): void {
    clearTimeout(watchdog);
    if (pending.size > 0) watchdog = setTimeout(onSilence, limit);
  }

  function stop(): void {
    worker?.terminate();
    worker = undefined;
    hasAnswered = false;
    watch();
  }

  function failAll(): void {
    for (const { reject } of pending.values()) reject(new Error('The worker stopped.'));
    pending.clear();
    stop();
  }

  function receive({ data: { id, type, value } }: MessageEvent<TaskReply>): void {
    const call = pending.get(id);
    hasAnswered = true;
    if (type !== 'begun' && type !== 'progress') pending.delete(id);
    watch();
    if (type === 'begun') return;
    if (type === 'progress') call?.onProgress?.(value as never);
    else if (type === 'done') call?.resolve(value as never);
    else if (type === 'refused') {
      const { code, values } = value as Refusal;
      call?.reject(new Refusal(code, values));
    } else {
      call?.reject(new Error(String(value)));
      // A worker remembers a chunk that failed to load, so a retry needs a new one.
      restart();
    }
  }

  function running(): Worker {
    if (!worker) {
      worker = start();
      worker.onmessage = receive;
      worker.onerror = failAll;
    }
    return worker;
  }

  function send(request: TaskRequest): void {
    running().postMessage(request);
    watch();
  }

  /** A busy worker reads no messages, so ending it is the only way to cancel its task. */
  function restart(): void {
    stop();
    for (const { request } of pending.values()) send(request);
  }

  function ask(
    task: string,
    input: unknown,
    { signal, onProgress }: CallOptions<never> = {},
  ): Promise<never> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const request = { id: ++lastId, task, input };
      const wasIdle = hasAnswered && pending.size === 0;
      send(request);
      pending.set(request.id, { request, resolve, reject, onProgress });
      if (wasIdle) watch(restart, IDLE_LIMIT_MS);
      else watch();
      signal?.addEventListener('abort', () => {
        if (!pending.delete(request.id)) return;
        reject(signal.reason as Error);
        restart();
      });
    });
  }

  return Object.assign(ask, { prepare: () => void running() });
}
