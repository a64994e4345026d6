import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import type { Terrain } from '../../../lib/terrain';
import { classes } from '../../../ui/classes';
import { Skyline } from '../../../ui/scenery/Skyline';
import { placeName } from '../../modes/places';
import { MINES_ROUTES } from '../../routes';
import { countDone, type Leg, type Stop } from './journey';
import styles from './Place.module.css';
import { PlaceStamp } from './PlaceStamp';

export const headingIdOf = (place: Terrain): string => `place-${place}`;

export function tallyText(stops: readonly Stop[]): string {
  const [count, done] = [stops.length, countDone(stops)];
  return t`${done} of ${count} done`;
}

/** The framed title of a place, with what has been done there. Its view waits for the place to be drawn. */
export function Cartouche({ leg, isDrawn }: { leg: Leg; isDrawn: boolean }): JSX.Element {
  const { place, skill, idea, stops } = leg;
  const [count, done] = [stops.length, countDone(stops)];
  const perfect = stops.filter((stop) => stop.part === 'trail' && stop.stamp === 'perfect').length;
  const name = phraseText(placeName(place));
  return (
    <div class={classes(styles.cartouche, done === count && styles.stamped)}>
      <div class={styles.view}>{isDrawn && <Skyline terrain={place} />}</div>
      <h2 id={headingIdOf(place)} tabIndex={-1}>
        {name}
      </h2>
      <p>
        {skill && <b>{phraseText(skill)}</b>} {phraseText(idea)}
      </p>
      <small>
        {perfect > 0 ? t`${done} of ${count} done, ${perfect} perfect` : tallyText(stops)}
      </small>
      {done === count && (
        <a
          class={styles.finished}
          href={MINES_ROUTES.finished.href({ place })}
          aria-label={t`${name}, finished`}
        >
          <PlaceStamp place={place} />
        </a>
      )}
    </div>
  );
}
