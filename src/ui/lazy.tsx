import type { FunctionComponent } from 'preact';
import { useLoaded } from './useLoaded';

/** A part of the app's code did not arrive. */
export class LoadFailure extends Error {}

/** A component whose code loads when it is first shown: `lazy(() => import('./Help'), 'Help')`. */
export function lazy<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  let Loaded: FunctionComponent | undefined;
  async function fetchCode(): Promise<void> {
    try {
      Loaded = (await load())[name] as FunctionComponent;
    } catch (cause) {
      throw new LoadFailure(name, { cause });
    }
  }
  const Waiting: FunctionComponent = (props) => {
    useLoaded(fetchCode, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Waiting as Module[Name];
}
