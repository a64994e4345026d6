import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { clamp } from '../../lib/numbers';
import { announce } from '../../ui/announce';
import * as icons from '../../ui/icons';
import { letterOf, useEvent, useShortcuts } from '../../ui/useEvent';
import { sideOf } from '../rules/position';
import { cellSliding } from '../rules/swipe';
import type { TilesSession } from '../session';
import type { Command } from './ContextMenu';
import type { Viewing } from './FinishSheet';
import { playSide } from './Options';
import type { Advice } from './useAdvice';

const REDO_ICON = 'm15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3';

interface Commands {
  readonly buttons: Command[];
  readonly menu: Command[];
  readonly viewing?: Viewing;
  readonly closeReplay: () => void;
}

/** All that the player can do besides touching the board: by button, by menu and by key. */
export function useCommands(session: TilesSession, advice: Advice): Commands {
  const { id, start, pushes, undone } = session.game.value;
  const isOver = session.ending.value !== undefined;
  const [replayOf, setReplayOf] = useState<Viewing & { id: string }>();
  const viewing = replayOf?.id === id ? replayOf : undefined;
  const shown = viewing?.shown.value ?? pushes.length;

  function view(from: number, autoplay = false): void {
    setReplayOf({ id, shown: signal(clamp(from, 0, pushes.length)), autoplay });
  }

  // A result is final, so once the game is over Undo and Redo step through its replay.
  const undo = {
    label: t`Undo`,
    icon: icons.undo,
    disabled: shown === 0,
    onClick: () => (isOver ? view(shown - 1) : session.undo()),
  };
  const redo = {
    label: t`Redo`,
    icon: REDO_ICON,
    disabled: isOver ? shown === pushes.length : undone.length === 0,
    onClick: () => (isOver ? view(shown + 1) : session.redo()),
  };
  const restore = { label: t`Last game`, icon: icons.back, onClick: session.restore };
  const hint = {
    label: t`Hint`,
    icon: icons.hint,
    disabled: isOver,
    onClick: () => advice.ask('hint'),
  };
  const cancel = { label: t`Cancel`, icon: icons.close, onClick: advice.dismiss };
  const solve = { label: t`Solve`, icon: icons.check, onClick: () => advice.ask('solve') };
  const replay = {
    label: t`Replay`,
    icon: icons.play,
    disabled: !isOver,
    onClick: () => view(0, true),
  };
  const newGame = {
    label: t`New game`,
    icon: icons.restart,
    onClick: () => {
      if (session.linked) return playSide(sideOf(start));
      session.shuffle();
      announce(t`Shuffled.`);
    },
  };

  const run = ({ disabled, onClick }: Command): void => void (disabled || onClick());

  function slide(across: number, down: number): void {
    const cell = cellSliding(session.state.value.position, across, down);
    if (cell !== null) session.push(cell);
  }

  useShortcuts({
    arrowleft: () => slide(-1, 0),
    arrowright: () => slide(1, 0),
    arrowup: () => slide(0, -1),
    arrowdown: () => slide(0, 1),
    z: () => run(undo),
    y: () => run(redo),
    h: () => run(hint),
    n: () => run(newGame),
    escape: advice.dismiss,
  });
  useEvent('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || letterOf(event) !== 'z') return;
    event.preventDefault();
    run(event.shiftKey ? redo : undo);
  });

  const awaitsHint = advice.question === 'hint' && advice.progress !== null && !advice.plan;
  const middle = isOver ? [replay] : [awaitsHint ? cancel : hint, solve];
  return {
    buttons: [undo, session.replaced.value ? restore : redo, ...middle, newGame],
    menu: [undo, replay, newGame],
    viewing,
    closeReplay: () => setReplayOf(undefined),
  };
}
