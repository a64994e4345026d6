import type { FunctionComponent } from 'preact';
import { useLoaded } from './useLoaded';

/** A part of the app's code did not arrive. */
export class LoadFailure extends Error {}

/** Awaits an `import()`, and marks its failure as one for the error boundary to explain. */
export function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new LoadFailure('', { cause });
  });
}

/** A component whose code loads when it is first shown: `lazy(() => import('./Help'), 'Help')`. */
export function lazy<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  let Loaded: FunctionComponent | undefined;
  async function fetchCode(): Promise<void> {
    Loaded = (await loaded(load()))[name] as FunctionComponent;
  }
  const Waiting: FunctionComponent = (props) => {
    useLoaded(fetchCode, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Waiting as Module[Name];
}
