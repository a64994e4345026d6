import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { whenIdle } from '../platform/whenIdle';

const underWay = new Set<Promise<void>>();

/**
 * The value that `load` gives, or undefined until it has. A change of `inputs` aborts it and starts
 * again. A failure is thrown while rendering, so the nearest error boundary explains it.
 */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const request = useMemo(() => new AbortController(), inputs);
  const [outcome, setOutcome] = useState<{ to: AbortController; value?: Value; error?: Error }>();
  useLayoutEffect(() => {
    const settle = (result: object): void => {
      if (!request.signal.aborted) setOutcome({ to: request, ...result });
    };
    const loading = load(request.signal)
      .then(
        (value) => settle({ value }),
        (error: unknown) => settle({ error }),
      )
      .finally(() => underWay.delete(loading));
    underWay.add(loading);
    return () => request.abort();
  }, [request]);
  if (outcome?.to !== request) return undefined;
  if (outcome.error) throw outcome.error;
  return outcome.value;
}

/** Waits until the screen has all that it loads, and is idle. One load may lead to another. */
export async function screenLoaded(): Promise<void> {
  do {
    await Promise.all(underWay);
    await new Promise<void>(whenIdle);
  } while (underWay.size > 0);
}
