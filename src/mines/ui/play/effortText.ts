import { t } from '@lingui/core/macro';
import type { Result } from '../../modes/records';
import { estimatedTime, type Effort } from '../../rules/effort';
import { timeText } from '../expert';

/** A game's clicks and, if it was lost, the time that it was heading for. */
export function effortTexts(effort: Effort, result: Result): string[] {
  const { useful, wasted } = effort;
  const clicks = t`Clicks: ${useful} useful, ${wasted} wasted`;
  const estimate = result.outcome === 'lost' && estimatedTime(effort, result.time);
  if (!estimate) return [clicks];
  const time = timeText(estimate);
  return [clicks, t`Estimated time ${time}`];
}
