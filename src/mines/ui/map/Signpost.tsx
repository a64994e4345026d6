import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { Actions, Button } from '../../../ui/Button';
import { addressOf } from '../../modes/mode';
import { PLACES, STRENGTH_NAMES } from '../../modes/regions';
import { STRENGTHS, type Region } from '../../puzzles/regions';
import styles from './Place.module.css';

/** The way to a region's endless puzzles. */
export function Signpost({ region }: { readonly region: Region }): JSX.Element {
  const place = phraseText(PLACES[region].name);
  return (
    <div class={styles.signpost}>
      <h3>{t`Endless ${place}`}</h3>
      <Actions>
        {STRENGTHS.map((strength) => {
          const effort = phraseText(STRENGTH_NAMES[strength]);
          return (
            <Button
              label={t`Endless ${place}, ${effort}`}
              text={effort}
              href={`#${addressOf({ type: 'endless', region, strength })}`}
            />
          );
        })}
      </Actions>
    </div>
  );
}
