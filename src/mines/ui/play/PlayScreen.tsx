import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cameBack, goBack, goInstead } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { Message } from '../../../ui/Message';
import { useLoaded } from '../../../ui/useLoaded';
import { addressOf, type Mode } from '../../modes/mode';
import { isUnlocked } from '../../modes/progress';
import type { Save } from '../../modes/records';
import { nextLevel, tierOf, titleOf } from '../../modes/terms';
import { minesStore } from '../store';
import { checkMode, deal } from './deal';
import styles from './Play.module.css';
import { justFinished } from './session';
import { Table } from './Table';

/** Finds the game that belongs at an address: the one in progress or just left, or else a new one. */
export function PlayScreen({ mode }: { readonly mode: Mode }): JSX.Element {
  const [round, setRound] = useState<{ count: number; given?: Save }>({ count: 0 });
  const found = useLoaded(
    async (signal) => {
      checkMode(mode);
      const saved = await minesStore.loadSave(addressOf(mode));
      const finished = round.count === 0 && cameBack() ? justFinished(addressOf(mode)) : undefined;
      const save = round.given ?? saved ?? finished?.save ?? deal(mode, signal);
      // The worker lays the mines while the player's progress is being read.
      return (await Promise.all([save, minesStore.ready]))[0];
    },
    [round],
  );
  const save = round.given ?? found;

  if (!save) {
    return (
      <GameLayout title={titleOf(mode)} terrain={tierOf(mode) || 0}>
        <div class={styles.waiting}>
          <p>Laying the mines…</p>
          <Button label="Cancel" onClick={goBack} />
        </div>
      </GameLayout>
    );
  }
  if (mode.type === 'level' && !isUnlocked(minesStore.summary.value, mode.level)) {
    const level = nextLevel(minesStore.summary.value);
    return (
      <Message
        title={`Level ${mode.level} is locked`}
        text={`Clear level ${mode.level - 1} to unlock it.`}
        icon={icons.lock}
      >
        <Button
          label={`Play level ${level}`}
          look="primary"
          onClick={() => goInstead(addressOf({ type: 'level', level }))}
        />
      </Message>
    );
  }
  const onReplace = (given?: Save): void => setRound({ count: round.count + 1, given });
  return <Table key={round.count} mode={mode} opened={save} onReplace={onReplace} />;
}
