import { signal, type Signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { is, type GenericSchema } from 'valibot';
import { currentPlace } from '../platform/places';

/**
 * A signal that Back, Forward and a reload find as it was left. A link to the screen starts it at
 * `initial`, and so does a value that fails `schema`, as one from before an update may.
 */
export function useRemembered<Value>(
  name: string,
  schema: GenericSchema<Value>,
  initial: NoInfer<Value>,
): Signal<Value> {
  return useMemo(() => {
    const { values } = currentPlace();
    const known = values[name];
    const value = signal(name in values && is(schema, known) ? known : initial);
    value.subscribe((latest) => (values[name] = latest));
    return value;
  }, [name]);
}
