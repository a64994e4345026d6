import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cameBack, goBack, goInstead } from '../../../platform/route';
import { storageTrouble } from '../../../storage/trouble';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { Message } from '../../../ui/Message';
import { unreadText } from '../../../ui/Unread';
import { useLoaded } from '../../../ui/useLoaded';
import { addressOf, type Mode } from '../../modes/mode';
import { isUnlocked } from '../../modes/progress';
import type { Save } from '../../modes/records';
import { isFreePlay, nextLevel, tierOf, titleOf } from '../../modes/terms';
import { minesStore } from '../store';
import { checkMode, deal, resumed } from './deal';
import styles from './Play.module.css';
import { justFinished } from './session';
import { Table } from './Table';

interface PlayScreenProps {
  readonly mode: Mode;
  /** Is told whether the game on screen has a move, and whether it took another's place. */
  readonly onPlayed?: (hasMoves: boolean, isAgain: boolean) => void;
}

/** Finds the game that belongs at an address: the one in progress or just left, or else a new one. */
export function PlayScreen({ mode, onPlayed }: PlayScreenProps): JSX.Element {
  const address = addressOf(mode);
  const [round, setRound] = useState<{ count: number; given?: Save }>({ count: 0 });
  const show = (given?: Save): void => setRound({ count: round.count + 1, given });

  /** Any other address deals the same board each time, and so has none to keep. */
  function kept(save: Save): Save {
    if (isFreePlay(mode)) minesStore.keep(address, save);
    return save;
  }

  function replace(given?: Save): void {
    if (isFreePlay(mode)) minesStore.dropSave(address);
    show(given && kept(given));
  }

  const found = useLoaded(
    async (signal) => {
      checkMode(mode);
      const saved = await minesStore.loadSave(address);
      const finished = round.count === 0 && cameBack() ? justFinished(address) : undefined;
      // A board that another tab has only dealt does not hide a result.
      const known =
        finished && !saved?.record.moves.length ? finished.save : saved && resumed(mode, saved);
      const save = round.given ?? known ?? deal(mode, signal).then(kept);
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
    const trouble = !minesStore.isRead.value && storageTrouble.value;
    if (trouble) return <Message title="Not read" text={unreadText(trouble)} />;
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
  return (
    <Table
      key={round.count}
      opened={save}
      onReplace={replace}
      onChangedElsewhere={show}
      mode={mode}
      onMoveCount={(count) => onPlayed?.(count > 0, round.count > 0)}
    />
  );
}
