import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import * as icons from '../../../ui/icons';
import { useSwipe } from '../../../ui/useSwipe';
import { hintText } from '../../wording/hintText';
import type { CellNamer } from '../../wording/naming';
import { Sentence } from '../beats/Sentence';
import styles from './Play.module.css';
import type { Guiding } from './useGuide';

/** The one sentence of a first game's guide. */
export function Guide({ guide, nameOf }: { guide: Guiding; nameOf: CellNamer }): JSX.Element {
  const beat = guide.beat.value;
  const swiping = useSwipe((direction) => direction > 0 && guide.next());
  return (
    <div
      class={classes(styles.guide, !beat && styles.covered)}
      role="region"
      aria-label={t`Guide`}
      {...swiping}
    >
      <div aria-hidden="true">
        <Sentence text={beat ? hintText(beat.sentence, 'pointing') : ''} />
      </div>
      <span class="unseen" aria-live="polite">
        {beat && hintText(beat.sentence, nameOf)}
      </span>
      {guide.hasNext.value && (
        <Button
          label={t`Go on`}
          icon={icons.next}
          look="primary"
          shape="icon"
          onClick={guide.next}
        />
      )}
    </div>
  );
}
