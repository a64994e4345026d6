import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Facts } from '../../../ui/Figure';
import { Choice } from '../../../ui/fields';
import { Section } from '../../../ui/Page';
import type { Result } from '../../modes/records';
import { kindKeyOf, kindsOf, statisticsOf, type Kind } from '../../modes/statistics';
import { minesStore } from '../store';
import { BestTimes, History } from './GameLists';
import { TimesChart } from './TimesChart';

/** Outlives the screen, so that Back from a review returns to the same kind. */
const chosenKey = signal('');
let latestSeen: string | undefined;

/** After a new game, its kind is the one to show. */
async function loadLog(): Promise<Result[]> {
  const log = await minesStore.loadResults();
  const latest = log.at(-1);
  if (latest && latest.id !== latestSeen) chosenKey.value = kindKeyOf(latest);
  latestSeen = latest?.id;
  return log;
}

export function MinesStats(): JSX.Element | null {
  // The old log stays on show while a newer one loads, so the page does not jump.
  const [log, setLog] = useState<readonly Result[]>();
  useEffect(() => void loadLog().then(setLog), [minesStore.revision.value]);
  const kinds = useMemo(() => kindsOf(log ?? []), [log]);
  if (!log) return null;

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
      <History results={kind.results} />
    </Section>
  );
}
