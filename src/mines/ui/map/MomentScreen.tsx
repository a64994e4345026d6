import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { goInstead, returnTo } from '../../../platform/route';
import { Actions, Button } from '../../../ui/Button';
import { HomeButton } from '../../../ui/HomeButton';
import { Skyline } from '../../../ui/scenery/Skyline';
import { UntilRead } from '../../../ui/Unread';
import { useLoaded } from '../../../ui/useLoaded';
import { useTitle } from '../../../ui/useTitle';
import { momentAt, type Moment } from '../../modes/moments';
import { PLACES } from '../../modes/regions';
import { MINES_ROUTES } from '../../routes';
import { minesStore } from '../store';
import styles from './Moment.module.css';
import { PlaceStamp } from './PlaceStamp';

/** What the win that finishes a place leads to. Before that win, its address leads to the map. */
export function MomentScreen({ place }: { readonly place: string }): JSX.Element {
  useLoaded(() => minesStore.ready.then(() => true), []);
  const moment = momentAt(place, minesStore.summary.value);
  const isUnearned = minesStore.isRead.value && !moment;
  useLayoutEffect(() => {
    if (isUnearned) goInstead(MINES_ROUTES.levels.path());
  }, [isUnearned]);
  return moment ? <Finished {...moment} /> : <UntilRead isRead={minesStore.isRead} />;
}

function Finished({ place, title, sentence, wayOn }: Moment): JSX.Element {
  const maps = [MINES_ROUTES.levels.path(), MINES_ROUTES.trail.path()];
  const map = maps[place in PLACES ? 1 : 0];
  useTitle(phraseText(title));
  return (
    <div class={styles.moment} data-terrain={place}>
      <Skyline terrain={place} class={styles.view} />
      <div class={styles.words}>
        <PlaceStamp place={place} class={styles.stamp} />
        <h1>{phraseText(title)}</h1>
        <p>{phraseText(sentence)}</p>
        <Actions>
          <HomeButton shape="icon" />
          <Button label={t`Map`} onClick={() => returnTo(map, ...maps)} />
          <Button
            label={phraseText(wayOn.label)}
            look="primary"
            onClick={() => returnTo(wayOn.address)}
          />
        </Actions>
      </div>
    </div>
  );
}
