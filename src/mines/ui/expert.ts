import { computed } from '@preact/signals';
import { preciseTime } from '../../lib/format';
import { expertChoice } from './settings';
import { minesStore } from './store';

/** Until they choose, a player who had the figures in an earlier version keeps them. */
export const expertFigures = computed(
  () => expertChoice.value ?? minesStore.summary.value.counts.withFigures > 0,
);

/** A finished game's time, as finely as the player wants it. */
export function timeText(ms: number): string {
  return preciseTime(ms, expertFigures.value ? 3 : 1);
}
