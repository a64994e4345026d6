import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { cameBack, go, goBack, goInstead } from '../../../platform/route';
import { checkToday } from '../../../platform/today';
import { storageTrouble } from '../../../storage/trouble';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { Message } from '../../../ui/Message';
import { unreadText } from '../../../ui/Unread';
import { useLoaded } from '../../../ui/useLoaded';
import { specOf, type Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import type { Lock } from '../../modes/spec';
import { openSession, sessionFor } from '../../session/open';
import type { Session } from '../../session/session';
import { askWorker } from '../askWorker';
import { services } from '../services';
import { relaxedPlay } from '../settings';
import { minesStore } from '../store';
import { terrainOf } from '../terrain';
import { titleOf } from '../title';
import { GameView } from './GameView';
import styles from './Play.module.css';

const PuzzleView = lazy(() => import('../puzzle/PuzzleView'), 'PuzzleView');
const RelaxedView = lazy(() => import('../relaxed/RelaxedView'), 'RelaxedView');

interface PlayScreenProps {
  readonly mode: Mode;
  /** Is told whether the game on screen has a move, and whether it took another's place. */
  readonly onPlayed?: (hasMoves: boolean, isAgain: boolean) => void;
}

/** The game that was last on screen, so that Back from its review finds its result. */
let lastShown: Session | undefined;

/** An address that is about to be opened for a new attempt, and not to see its win. */
let replaying: string | undefined;

export function playAfresh(address: string): void {
  replaying = address;
  go(address);
}

/** Finds the game that belongs at an address: the one in progress or just left, or else a new one. */
export function PlayScreen({ mode, onPlayed }: PlayScreenProps): JSX.Element {
  const spec = specOf(mode);
  const [round, setRound] = useState<{ count: number; given?: Session }>({ count: 0 });

  function show(save?: Save): void {
    setRound({ count: round.count + 1, given: save && sessionFor(mode, save, services()) });
  }

  function replace(save?: Save): void {
    if (spec.isFreePlay) {
      minesStore.dropSave(spec.addressOf(mode));
      if (save) minesStore.keep(spec.addressOf(mode), save);
    }
    show(save);
  }

  const found = useLoaded(
    async (signal) => {
      spec.check?.(mode, checkToday());
      // It loads while storage is being read.
      askWorker.prepare();
      const previous = round.count === 0 && cameBack() ? lastShown : undefined;
      const isAfresh = replaying === spec.addressOf(mode);
      replaying = undefined;
      return round.given ?? openSession(mode, services(signal), previous, isAfresh);
    },
    [round],
  );
  const session = round.given ?? found;
  const lock = session && spec.lockOf?.(mode, minesStore.summary.value);

  useLayoutEffect(() => {
    if (!session || lock) return;
    lastShown = session;
    const detach = session.attach(show);
    const unwatch = session.hasMoves.subscribe((hasMoves) =>
      onPlayed?.(hasMoves && !session.isRevisit, round.count > 0),
    );
    // Another tab can switch it on.
    const unfollow = relaxedPlay.subscribe((isOn) => {
      const applies = session.showsClock && !session.rival && !session.ending.peek();
      if (isOn && applies) show(session.save.peek());
    });
    return () => {
      unfollow();
      unwatch();
      detach();
    };
  }, [session, Boolean(lock)]);

  if (lock) return <Locked lock={lock} />;
  if (session) {
    const View = session.isPuzzle ? PuzzleView : session.isRelaxed ? RelaxedView : GameView;
    return <View key={round.count} session={session} onReplace={replace} />;
  }
  return (
    <GameLayout title={titleOf(mode)} terrain={terrainOf(mode)}>
      <div class={styles.waiting}>
        <p>{t`Laying the mines…`}</p>
        <Button label={t`Cancel`} onClick={goBack} />
      </div>
    </GameLayout>
  );
}

function Locked({ lock: { title, reason, wayOn } }: { readonly lock: Lock }): JSX.Element {
  const trouble = !minesStore.isRead.value && storageTrouble.value;
  if (trouble) return <Message title={t`Not read`} text={unreadText(trouble)} />;
  return (
    <Message title={phraseText(title)} text={phraseText(reason)} icon={icons.lock}>
      <Button
        label={phraseText(wayOn.label)}
        look="primary"
        onClick={() => goInstead(wayOn.address)}
      />
    </Message>
  );
}
