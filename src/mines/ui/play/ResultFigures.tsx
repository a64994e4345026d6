import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { numberText, percentText } from '../../../i18n/intl';
import { Facts, type Fact } from '../../../ui/Figure';
import { efficiencyOf, speedOf, type Result } from '../../modes/records';
import { effortOf } from '../../rules/effort';
import type { GameRecord } from '../../rules/move';
import type { Ending, Session } from '../../session/session';
import { expertFigures, timeText } from '../expert';
import { effortTexts } from './effortText';
import styles from './ResultFigures.module.css';

interface ResultFiguresProps {
  readonly session: Session;
  readonly ending: Ending;
}

export function ResultFigures({ session, ending }: ResultFiguresProps): JSX.Element {
  const { result, isBest, isFlaglessBest } = ending;
  const isExpert = expertFigures.value;
  const time = timeText(result.time);
  const best = <mark class={styles.best}>{time}</mark>;
  const lead: Fact = isBest
    ? [t`Personal best`, best]
    : isExpert && isFlaglessBest
      ? [t`Best without flags`, best]
      : [t`Time`, time];
  if (!isExpert) return <Facts facts={[lead]} />;
  return <ExpertFigures {...{ lead, result }} record={session.save.peek().record} />;
}

interface ExpertFiguresProps {
  readonly lead: Fact;
  readonly result: Result;
  readonly record: GameRecord;
}

function ExpertFigures({ lead, result, record }: ExpertFiguresProps): JSX.Element {
  const speed = speedOf(result);
  const efficiency = efficiencyOf(result);
  const effort = useMemo(() => effortOf(record), [record]);
  return (
    <div class={styles.expert}>
      <Facts
        facts={[
          lead,
          [t`3BV`, result.bbbv],
          [t`3BV/s`, speed === null ? '–' : numberText(speed, 2)],
          [t`Efficiency`, efficiency === null ? '–' : percentText(efficiency)],
        ]}
      />
      <small>
        {effortTexts(effort, result).map((text) => (
          <span>{text} </span>
        ))}
        {result.flags === 0 && <span>{t`No flags`}</span>}
      </small>
    </div>
  );
}
