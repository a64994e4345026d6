import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { percentText } from '../../../i18n/intl';
import { phraseText } from '../../../i18n/phrase';
import { storageTrouble, type Trouble } from '../../../storage/trouble';
import { Button } from '../../../ui/Button';
import { Facts } from '../../../ui/Figure';
import { Section } from '../../../ui/Page';
import { Unread } from '../../../ui/Unread';
import { useRemembered } from '../../../ui/useRemembered';
import { logSpecOf } from '../../modes/mode';
import { isPuzzle, isTimedWin, type Result } from '../../modes/records';
import { groupKeyOf, groupsOf, statisticsOf, type Group } from '../../modes/statistics';
import { expertFigures } from '../expert';
import { minesStore } from '../store';
import { Averages } from './Averages';
import { BestTimes, History } from './GameLists';
import { KindChoice } from './KindChoice';
import { PuzzleStats } from './PuzzleStats';
import { TimesChart } from './TimesChart';

interface Log {
  readonly results: readonly Result[];
  /** Why it has only this visit's games. */
  readonly trouble?: Trouble;
}

async function loadLog(): Promise<Log> {
  let trouble: Trouble | undefined;
  const results = await minesStore.loadResults((cause) => (trouble = cause));
  return { results, trouble };
}

export function MinesStats(): JSX.Element {
  // The old log stays on show while a newer one loads, so the page does not jump.
  const [log, setLog] = useState<Log>();
  const read = (): void => void loadLog().then(setLog);
  useEffect(read, [minesStore.revision.value, storageTrouble.value]);
  return (
    <>
      {(!log || log.trouble) && (
        <Section title={t`Mines`}>
          <Unread trouble={log?.trouble} />
          {log && <Button label={t`Retry`} onClick={read} />}
        </Section>
      )}
      {log && (log.results.length > 0 || !log.trouble) && <Groups log={log.results} />}
    </>
  );
}

/** It opens on the kind that was played last. */
function Groups({ log }: { readonly log: readonly Result[] }): JSX.Element {
  const groups = useMemo(() => groupsOf(log), [log]);
  const latest = log.at(-1);
  const chosenKey = useRemembered('kind', v.string(), latest ? groupKeyOf(latest) : '');
  const group = groups.find(({ key }) => key === chosenKey.value) ?? groups.at(0);
  if (!group) {
    return (
      <Section title={t`Mines`}>
        <p>{t`No games yet. Finish one, and your win rate, winning runs, best times and history will appear here, for each kind of game.`}</p>
      </Section>
    );
  }
  return (
    <>
      <KindChoice {...{ groups, chosenKey }} />
      <Section key={group.key} title={phraseText(group.name)}>
        {group.results.every(isPuzzle) ? (
          <PuzzleStats group={group} />
        ) : (
          <TimedStats group={group} />
        )}
        <h3>{t`History`}</h3>
        <History group={group} />
      </Section>
    </>
  );
}

function TimedStats({ group }: { readonly group: Group }): JSX.Element {
  const { played, wins, run, bestRun, bestTimes, bestFlaggedTimes, bestFlaglessTimes } = useMemo(
    () => statisticsOf(group.results),
    [group],
  );
  const isExpert = expertFigures.value;
  const timedWins = useMemo(() => wins.filter(isTimedWin), [wins]);
  return (
    <>
      <Facts
        facts={[
          [t`Played`, played],
          [t`Won`, wins.length],
          [t`Win rate`, percentText(wins.length / played)],
          [t`Winning run`, run],
          [t`Best run`, bestRun],
        ]}
      />
      <h3>{t`Times`}</h3>
      <TimesChart wins={timedWins} bestTimes={bestTimes} />
      {/* No two levels are alike, so an average over them would mean nothing. */}
      {isExpert && logSpecOf(group.key).records === 'first attempt' && (
        <Averages wins={timedWins} />
      )}
      {group.hasRecords && (
        <>
          <h3>{t`Best times`}</h3>
          <BestTimes label={t`Best times`} wins={bestTimes} />
        </>
      )}
      {isExpert && bestFlaglessTimes.length > 0 && (
        <>
          <h3>{t`Best without flags`}</h3>
          <BestTimes label={t`Best without flags`} wins={bestFlaglessTimes} />
        </>
      )}
      {bestFlaggedTimes.length > 0 && (
        <>
          <h3>{t`Best times by flagging`}</h3>
          <BestTimes label={t`Best times by flagging`} wins={bestFlaggedTimes} />
        </>
      )}
    </>
  );
}
