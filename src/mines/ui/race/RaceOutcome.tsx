import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sentencesText } from '../../../i18n/intl';
import { range } from '../../../lib/numbers';
import { classes } from '../../../ui/classes';
import { compareRuns, LEGS } from '../../modes/race';
import type { Run } from '../../rules/pace';
import type { Session } from '../../session/session';
import styles from './Race.module.css';
import { aboutRun, whereWon, whoWon } from './wording';

/** Who won, and where: a bar for each leg, up if the player was the faster in it. */
export function RaceOutcome({ session, rival }: { session: Session; rival: Run }): JSX.Element {
  const { record } = session.save.value;
  const comparison = useMemo(() => compareRuns(record, rival), [record]);
  const { gains } = comparison;
  const most = Math.max(1, ...gains.map(Math.abs));
  return (
    <div class={styles.outcome}>
      <p>
        <b>{whoWon(session, comparison)}</b>{' '}
        <small>{sentencesText([whereWon(comparison), aboutRun(session, rival)])}</small>
      </p>
      {gains.length > 0 && (
        <div class={styles.legs} aria-hidden="true">
          {range(LEGS).map((leg) => (
            <i
              key={leg}
              class={classes(gains[leg] < 0 && styles.rival)}
              style={{ scale: `1 ${(gains[leg] ?? 0) / most}` }}
            />
          ))}
        </div>
      )}
    </div>
  );
}
