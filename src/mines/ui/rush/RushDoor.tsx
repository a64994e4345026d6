import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CardLink } from '../../../ui/Button';
import { MINES_ROUTES } from '../../routes';
import { bestScore } from '../../rush/summary';
import { Dial } from './Dial';
import { TERRAIN } from './RunView';
import styles from './Rush.module.css';
import { rushStore } from './store';

export function RushDoor(): JSX.Element {
  const { summary, saves } = rushStore();
  const best = bestScore(summary.value);
  const note = best > 0 ? t`Your best is ${best}.` : t`Three minutes, three strikes`;
  return (
    <CardLink class={styles.door} href={MINES_ROUTES.rush.href()} data-terrain={TERRAIN}>
      <Dial />
      <h2>{t`Rush`}</h2> <small>{saves.value.length > 0 ? t`Continue your run` : note}</small>
    </CardLink>
  );
}
