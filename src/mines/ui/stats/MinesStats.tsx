import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { storageTrouble, type Trouble } from '../../../storage/trouble';
import { Button } from '../../../ui/Button';
import { Facts } from '../../../ui/Figure';
import { Choice } from '../../../ui/fields';
import { Section } from '../../../ui/Page';
import { Unread } from '../../../ui/Unread';
import { useRemembered } from '../../../ui/useRemembered';
import type { Result } from '../../modes/records';
import { kindKeyOf, kindsOf, statisticsOf, type Kind } from '../../modes/statistics';
import { minesStore } from '../store';
import { BestTimes, History } from './GameLists';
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
        <Section title="Mines">
          <Unread trouble={log?.trouble} />
          {log && <Button label="Retry" onClick={read} />}
        </Section>
      )}
      {log && (log.results.length > 0 || !log.trouble) && <Kinds log={log.results} />}
    </>
  );
}

/** It opens on the kind that was played last. */
function Kinds({ log }: { readonly log: readonly Result[] }): JSX.Element {
  const kinds = useMemo(() => kindsOf(log), [log]);
  const latest = log.at(-1);
  const chosenKey = useRemembered('kind', v.string(), latest ? kindKeyOf(latest) : '');
  const kind = kinds.find(({ key }) => key === chosenKey.value) ?? kinds.at(0);
  if (!kind) {
    return (
      <Section title="Mines">
        <p>
          No games yet. Finish one, and your win rate, winning runs, best times and history will
          appear here, for each kind of game.
        </p>
      </Section>
    );
  }
  return (
    <>
      <Choice
        label="Kind of game"
        value={chosenKey}
        options={kinds.map(({ key, name }) => [key, name])}
        width="max(30%, 5.5rem)"
      />
      <KindStats key={kind.key} kind={kind} />
    </>
  );
}

function KindStats({ kind }: { readonly kind: Kind }): JSX.Element {
  const { played, wins, run, bestRun, bestTimes, bestFlaggedTimes } = useMemo(
    () => statisticsOf(kind.results),
    [kind],
  );
  return (
    <Section title={kind.name}>
      <Facts
        facts={[
          ['Played', played],
          ['Won', wins.length],
          ['Win rate', `${Math.round((100 * wins.length) / played)}%`],
          ['Winning run', run],
          ['Best run', bestRun],
        ]}
      />
      <h3>Times</h3>
      <TimesChart wins={wins} />
      <h3>Best times</h3>
      <BestTimes label="Best times" wins={bestTimes} />
      {bestFlaggedTimes.length > 0 && (
        <>
          <h3>Best times by flagging</h3>
          <BestTimes label="Best times by flagging" wins={bestFlaggedTimes} />
        </>
      )}
      <h3>History</h3>
      <History kind={kind} />
    </Section>
  );
}
