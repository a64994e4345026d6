import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { GameLayout } from '../../../ui/GameLayout';
import { useLoaded } from '../../../ui/useLoaded';
import { useRemembered } from '../../../ui/useRemembered';
import { environment } from '../../../ui/useSession';
import { MINES_ROUTES } from '../../routes';
import { isBest } from '../../rush/summary';
import { loadRushSession, type RushEnding, type RushSession } from '../../session/rush';
import { askWorker } from '../askWorker';
import { respondToEnding } from './feedback';
import { RunEnd } from './RunEnd';
import { RunView, TERRAIN } from './RunView';
import { rushStore } from './store';

async function loadEnding(id: string): Promise<RushEnding | undefined> {
  const store = rushStore();
  const [result, replay] = await Promise.all([store.loadResult(id), store.loadReplay(id)]);
  return result && replay && { result, replay };
}

export function RushScreen(): JSX.Element {
  const [round, setRound] = useState(0);
  // Back from a drill, or a reload, finds the end of the run as it was left.
  const endedId = useRemembered('ended', v.string(), '');
  const found = useLoaded(async () => {
    const earlier = endedId.peek() && (await loadEnding(endedId.peek()).catch(() => undefined));
    const session = await loadRushSession({
      address: MINES_ROUTES.rush.path(),
      store: rushStore(),
      environment,
      deal: (request) => askWorker('rushPosition', request),
    });
    return { session, earlier: earlier || undefined };
  }, [round]);

  useLayoutEffect(() => found && follow(found.session), [found]);

  function follow(session: RushSession): () => void {
    const detach = session.attach();
    if (round > 0) session.play();
    const unwatch = session.ending.subscribe((ending) => {
      if (!ending) return;
      endedId.value = ending.result.id;
      respondToEnding(isBest(rushStore().summary.peek(), ending.result));
    });
    return () => {
      unwatch();
      detach();
    };
  }

  function playAgain(): void {
    endedId.value = '';
    setRound(round + 1);
  }

  if (!found) {
    return (
      <GameLayout title={t`Rush`} terrain={TERRAIN}>
        {null}
      </GameLayout>
    );
  }
  const { session, earlier } = found;
  const ending = session.phase.value === 'ready' ? earlier : session.ending.value;
  if (ending) return <RunEnd key={ending.result.id} {...ending} onAgain={playAgain} />;
  return <RunView session={session} />;
}
