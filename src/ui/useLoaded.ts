import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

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
    load(request.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => request.abort();
  }, [request]);
  if (outcome?.to !== request) return undefined;
  if (outcome.error) throw outcome.error;
  return outcome.value;
}
