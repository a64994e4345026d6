import type { JSX } from 'preact';
import * as v from 'valibot';
import { dateInWords } from '../../../lib/dates';
import { today } from '../../../platform/today';
import { announce } from '../../../ui/announce';
import { Button } from '../../../ui/Button';
import button from '../../../ui/Button.module.css';
import { classes } from '../../../ui/classes';
import { Facts } from '../../../ui/Figure';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { Page } from '../../../ui/Page';
import page from '../../../ui/Page.module.css';
import { UntilRead } from '../../../ui/Unread';
import { useRemembered } from '../../../ui/useRemembered';
import { monthOf, nextMonth, previousMonth, weeksOf } from '../../modes/calendar';
import { streakOf } from '../../modes/daily';
import { addressOf } from '../../modes/mode';
import { minesStore } from '../store';
import styles from './Calendar.module.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const ON_ITS_DAY = { words: 'Cleared on its day', icon: icons.star, look: styles.onItsDay };
const LATE = { words: 'Cleared late', icon: icons.check, look: styles.late };

export function CalendarScreen(): JSX.Element {
  const earlierMonth = useRemembered('month', v.nullable(v.string()), null);
  const progress = minesStore.summary.value;
  const { current, best } = streakOf(progress, today.value);
  const cleared = Object.entries(progress.dailies).filter(
    ([date, tried]) => tried.cleared && date <= today.value,
  );
  const thisMonth = monthOf(today.value);
  const month = earlierMonth.value ?? thisMonth;

  function turnTo(other: string): void {
    earlierMonth.value = other < thisMonth ? other : null;
    announce(monthName(other));
  }

  return (
    <Page title="Past Dailies">
      <div class={classes(page.column, styles.calendar)}>
        <Facts
          facts={[
            ['Streak', current],
            ['Best streak', best],
            ['Dailies cleared', cleared.length],
          ]}
        />
        <div class={page.heading}>
          <Button
            label="Previous month"
            icon={icons.back}
            shape="icon"
            onClick={() => turnTo(previousMonth(month))}
          />
          <h2>{monthName(month)}</h2>
          <Button
            label="Next month"
            icon={icons.next}
            shape="icon"
            disabled={month >= thisMonth}
            onClick={() => turnTo(nextMonth(month))}
          />
        </div>
        <table aria-label={monthName(month)}>
          <thead>
            <tr>
              {WEEKDAYS.map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weeksOf(month).map((week, row) => (
              <tr key={row}>
                {week.map((date, column) => (
                  <td key={column}>{date && <Day date={date} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <UntilRead isRead={minesStore.isRead} />
        <p class={styles.key}>
          {[ON_ITS_DAY, LATE].map(({ words, icon }) => (
            <span key={words}>
              <Icon path={icon} />
              {words}
            </span>
          ))}
          <small>Any past Daily can be played, but only a clear on its day adds to a streak.</small>
        </p>
      </div>
    </Page>
  );
}

function Day({ date }: { readonly date: string }): JSX.Element {
  const day = Number(date.slice(-2));
  if (date > today.value) return <small>{day}</small>;
  const tried = minesStore.summary.value.dailies[date];
  const mark = tried?.cleared ? (tried.onItsDay ? ON_ITS_DAY : LATE) : undefined;
  return (
    <a
      class={classes(button.raised, styles.day, mark?.look)}
      href={`#${addressOf({ type: 'daily', date })}`}
      aria-label={`${dateInWords(date)}${mark ? `, ${mark.words.toLowerCase()}` : ''}`}
      aria-current={date === today.value ? 'date' : undefined}
    >
      {day}
      {mark && <Icon path={mark.icon} />}
    </a>
  );
}

function monthName(month: string): string {
  return dateInWords(`${month}-01`, { month: 'long', year: 'numeric' });
}
