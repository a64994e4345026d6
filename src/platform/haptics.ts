import * as v from 'valibot';
import { preference } from '../storage/preference';

export const hapticsOn = preference('haptics', v.boolean(), true);

function detectHaptics(): 'patterns' | 'ticks' | 'none' {
  if (navigator.maxTouchPoints === 0) return 'none';
  // Firefox for Android accepts a pattern and does nothing with it.
  if ('vibrate' in navigator && !navigator.userAgent.includes('Firefox')) return 'patterns';
  const hasSwitch = 'switch' in HTMLInputElement.prototype;
  return hasSwitch && navigator.userAgent.includes('iPhone') ? 'ticks' : 'none';
}

/** What this device can do. An iPhone has only the tick that a real tap on a switch gives. */
export const HAPTICS = detectHaptics();

export const WIN_PATTERN = [20, 60, 20, 60, 20, 60, 90];

/** Vibrates: milliseconds on, off, on and so forth. */
export function vibrate(pattern: readonly number[]): void {
  if (hapticsOn.value) navigator.vibrate?.([...pattern]);
}
