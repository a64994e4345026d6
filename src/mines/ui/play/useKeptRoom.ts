import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { windowSize } from '../../../platform/screen';
import type { Size } from '../../rules/field';

/**
 * A hint that a tap on the board ends leaves its room empty, so that no cell moves before the next
 * tap. That lasts until the board has to move anyway: for a sheet, or for a turn of the phone.
 */
export function useKeptRoom(hasSheet: boolean): [keepsRoom: boolean, keep: () => void] {
  const keptIn = useSignal<Size | undefined>(undefined);
  useLayoutEffect(() => {
    if (hasSheet) keptIn.value = undefined;
  });
  const keep = (): void => void (keptIn.value = windowSize.peek());
  return [!hasSheet && keptIn.value === windowSize.value, keep];
}
