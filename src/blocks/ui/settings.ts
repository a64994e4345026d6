import * as v from 'valibot';
import { preference } from '../../storage/preference';
import { leftHanded } from '../../ui/appearance';
import { COMMANDS, DEFAULT_BINDINGS } from '../controls/bindings';
import { MODE_IDS } from '../rules/modes';

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** In milliseconds. */
export const DELAY = { min: 50, max: 400 };
export const INTERVAL = { min: 0, max: 150 };
const USUAL = { delay: 167, interval: 33 };

export const chosenMode = preference('blocksMode', v.picklist(MODE_IDS), 'marathon');
export const touch = preference('blocksTouch', v.picklist(['gestures', 'buttons', 'both']), 'both');
/** Null follows the app's left-handed setting. */
const ownMirroring = preference('blocksMirrored', v.nullable(v.boolean()), null);
export const repeatDelay = preference('blocksDelay', within(DELAY), USUAL.delay);
export const repeatInterval = preference('blocksInterval', within(INTERVAL), USUAL.interval);
export const bindings = preference(
  'blocksKeys',
  v.record(v.string(), v.picklist(COMMANDS)),
  DEFAULT_BINDINGS,
);

export const mirrored = {
  get value(): boolean {
    return ownMirroring.value ?? leftHanded.value;
  },
  set value(isMirrored) {
    ownMirroring.value = isMirrored === leftHanded.value ? null : isMirrored;
  },
};

export const HAS_TOUCH = navigator.maxTouchPoints > 0;

export function resetKeys(): void {
  bindings.value = DEFAULT_BINDINGS;
  repeatDelay.value = USUAL.delay;
  repeatInterval.value = USUAL.interval;
}
