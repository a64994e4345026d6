import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { dateText } from '../../../i18n/intl';
import { phraseText } from '../../../i18n/phrase';
import { today } from '../../../platform/today';
import { Button } from '../../../ui/Button';
import button from '../../../ui/Button.module.css';
import { classes } from '../../../ui/classes';
import { Figure } from '../../../ui/Figure';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { PLACES } from '../../modes/regions';
import { streakOf } from '../../modes/streak';
import { regionOfDate } from '../../puzzles/regions';
import { MINES_ROUTES } from '../../routes';
import { minesStore } from '../store';
import styles from './DailyCard.module.css';

/** Today's board and today's puzzle, with the one streak that either keeps. */
export function DailyCard(): JSX.Element {
  const progress = minesStore.summary.value;
  const { current, best } = streakOf(progress, today.value);
  const tried = progress.dailies[today.value];
  const attempt = (tried?.attempts ?? 0) + 1;
  const invitation = tried ? t`Attempt ${attempt}` : t`Play`;
  const isPuzzleDone = today.value in progress.dailyPuzzles;
  return (
    <section class={classes(button.raised, styles.card)} aria-label={t`The Daily`}>
      <a href={MINES_ROUTES.todaysDaily.href()}>
        <h2>{t`The Daily`}</h2>
        {dateText(today.value, { weekday: 'long', day: 'numeric', month: 'long' })}
        <b>
          <Icon path={tried?.cleared ? icons.check : icons.play} />
          {tried?.cleared ? t`Done for today` : invitation}
        </b>
      </a>
      <div class={styles.streak}>
        <Figure label={t`Streak`}>{current}</Figure>
        <small>{t`Best ${best}`}</small>
      </div>
      <Button
        label={t`Calendar`}
        icon={icons.calendar}
        look="quiet"
        shape="icon"
        href={MINES_ROUTES.calendar.href()}
      />
      <a class={styles.puzzle} href={MINES_ROUTES.todaysPuzzle.href()}>
        <Icon path={isPuzzleDone ? icons.check : icons.play} />
        <b>{t`Daily puzzle`}</b>{' '}
        <small>
          {isPuzzleDone ? t`Done for today` : phraseText(PLACES[regionOfDate(today.value)].name)}
        </small>
      </a>
    </section>
  );
}
