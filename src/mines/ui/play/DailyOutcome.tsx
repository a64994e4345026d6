import type { JSX } from 'preact';
import { linkTo } from '../../../platform/route';
import { today } from '../../../platform/today';
import page from '../../../ui/Page.module.css';
import { ShareButton } from '../../../ui/ShareButton';
import { dailyShareText, streakOf } from '../../modes/daily';
import { addressOf } from '../../modes/mode';
import { countsFor } from '../../modes/progress';
import { isWin, type Result } from '../../modes/records';
import { minesStore } from '../store';

/** Which attempt a Daily's result was, and what it did for the streak. */
export function DailyOutcome({ date, result }: { date: string; result: Result }): JSX.Element {
  const progress = minesStore.summary.value;
  const attempt = progress.dailies[date]?.attempts ?? 1;
  const link = linkTo(addressOf({ type: 'daily', date }));
  const streak = countsFor(date, result)
    ? `Your streak is ${streakOf(progress, today.value).current}.`
    : 'A late clear does not count for the streak.';
  return (
    <div class={page.heading}>
      <p style={{ flex: '1' }}>
        <b>Attempt {attempt}.</b> {isWin(result) && streak}
      </p>
      <ShareButton text={`${dailyShareText(result, attempt)} ${link}`} />
    </div>
  );
}
