import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import type { Terrain } from '../../../lib/terrain';
import { Choice } from '../../../ui/fields';
import { Motif } from '../../../ui/scenery/Skyline';
import { finishedPlaces, placeName } from '../../modes/places';
import { minesStore } from '../store';
import { freePlace } from '../terrain';
import styles from './FreePlay.module.css';

/** Where free games are played. There is nothing to show until there is a second place. */
export function PlaceChoice(): JSX.Element | null {
  // Settings can come from a backup whose games did not, and that choice must still be undone here.
  const places = new Set<Terrain>([
    'meadow',
    ...finishedPlaces(minesStore.summary.value),
    freePlace.value,
  ]);
  if (places.size === 1) return null;
  const nameOf = (place: Terrain): string => phraseText(placeName(place));
  return (
    <Choice
      label={t`Place`}
      value={freePlace}
      options={Array.from(places, (place) => [
        place,
        nameOf(place),
        <Motif terrain={place} class={styles.motif} />,
      ])}
      width="4.2rem"
    />
  );
}
