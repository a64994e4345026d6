import type { JSX } from 'preact';
import { dateInWords } from '../../../lib/dates';
import { today } from '../../../platform/today';
import { Button } from '../../../ui/Button';
import button from '../../../ui/Button.module.css';
import { classes } from '../../../ui/classes';
import { Figure } from '../../../ui/Figure';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { streakOf } from '../../modes/daily';
import { minesStore } from '../store';
import styles from './DailyCard.module.css';

export function DailyCard(): JSX.Element {
  const progress = minesStore.summary.value;
  const { current, best } = streakOf(progress, today.value);
  const tried = progress.dailies[today.value];
  const invitation = tried ? `Attempt ${tried.attempts + 1}` : 'Play';
  return (
    <section class={classes(button.raised, styles.card)} aria-label="The Daily">
      <a href="#/mines/daily">
        <h2>The Daily</h2>
        {dateInWords(today.value, { weekday: 'long', day: 'numeric', month: 'long' })}
        <b>
          <Icon path={tried?.cleared ? icons.check : icons.play} />
          {tried?.cleared ? 'Done for today' : invitation}
        </b>
      </a>
      <div class={styles.streak}>
        <Figure label="Streak">{current}</Figure>
        <small>Best {best}</small>
      </div>
      <Button
        label="Calendar"
        icon={icons.calendar}
        look="quiet"
        shape="icon"
        href="#/mines/calendar"
      />
    </section>
  );
}
