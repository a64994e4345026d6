import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { numberText, percentText } from '../../../i18n/intl';
import { preciseTime } from '../../../lib/format';
import { Facts } from '../../../ui/Figure';
import { efficiencyOf, speedOf } from '../../modes/records';
import type { Ending, Session } from '../../session/session';
import styles from './ResultFigures.module.css';

interface ResultFiguresProps {
  readonly session: Session;
  readonly ending: Ending;
}

export function ResultFigures({ ending: { result, isBest } }: ResultFiguresProps): JSX.Element {
  const time = preciseTime(result.time);
  const speed = speedOf(result);
  const efficiency = efficiencyOf(result);
  return (
    <Facts
      facts={[
        isBest ? [t`Personal best`, <mark class={styles.best}>{time}</mark>] : [t`Time`, time],
        [t`3BV`, result.bbbv],
        [t`3BV/s`, speed === null ? '–' : numberText(speed, 2)],
        [t`Efficiency`, efficiency === null ? '–' : percentText(efficiency)],
      ]}
    />
  );
}
