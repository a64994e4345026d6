import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { preciseTime } from '../../lib/format';
import { Actions, Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Choice } from '../../ui/fields';
import { Facts } from '../../ui/Figure';
import * as icons from '../../ui/icons';
import page from '../../ui/Page.module.css';
import { Sheet } from '../../ui/Sheet';
import { useShortcuts } from '../../ui/useEvent';
import { MODE_IDS, MODES, type ModeId } from '../rules/modes';
import { millisecondsOf } from '../rules/time';
import styles from './Blocks.module.css';
import { ControlsDialog } from './ControlsDialog';
import type { Session } from './session';
import { chosenMode } from './settings';
import { store } from './store';

const ABOUT: Record<ModeId, string> = {
  marathon: 'Score all you can. It speeds up every ten lines.',
  sprint: 'Clear 40 lines against the clock.',
  classic: 'Random pieces, no help, one point a line.',
};

function bestOf(mode: ModeId): string {
  const { bestScore, bestTime } = store.summary.value[mode];
  const best = MODES[mode].goal ? bestTime && preciseTime(bestTime) : bestScore;
  return best ? `Best ${best}` : '';
}

/** What shows whenever the game is not running: before it, in a pause, and after it. */
export function Menu({ session }: { readonly session: Session }): JSX.Element {
  const dialog = useSignal<'controls' | 'restart' | null>(null);
  const close = (): null => (dialog.value = null);
  const { mode } = session;
  const { outcome, score, lines, ticks } = session.game.value;
  const [paused, over] = [session.phase.value === 'paused', session.phase.value === 'over'];
  const ending = outcome === 'cleared' ? 'Cleared' : 'Game over';
  const play = (): void => (paused ? session.resume() : session.start());
  useShortcuts({ enter: (event) => event.repeat || play() });
  return (
    <Sheet
      title={over ? ending : paused ? 'Paused' : MODES[mode].name}
      aside={
        over && session.isBest ? <b class={styles.best}>New best</b> : <small>{bestOf(mode)}</small>
      }
      takesFocus
    >
      {over && (
        <Facts
          facts={[
            ['Score', score],
            ['Lines', lines],
            ['Time', preciseTime(millisecondsOf(ticks))],
          ]}
        />
      )}
      <div class={classes(page.column, over && styles.guarded)}>
        <Choice
          label="Mode"
          note={over ? undefined : ABOUT[mode]}
          value={chosenMode}
          options={MODE_IDS.map((id) => [id, MODES[id].name])}
        />
        <Actions>
          <Button
            label={paused ? 'Resume' : 'Start'}
            icon={icons.play}
            look="primary"
            onClick={play}
          />
          {paused && (
            <Button
              label="Restart"
              icon={icons.restart}
              shape="icon"
              onClick={() => (dialog.value = 'restart')}
            />
          )}
          <Button
            label="Controls"
            icon={icons.settings}
            shape={paused ? 'icon' : 'row'}
            onClick={() => (dialog.value = 'controls')}
          />
        </Actions>
      </div>
      {dialog.value === 'controls' && <ControlsDialog hasHold={MODES[mode].hold} onClose={close} />}
      {dialog.value === 'restart' && (
        <Dialog title="Start a new game?" onClose={close}>
          <p>This one will end here, and its score will count.</p>
          <Actions>
            <Button label="Give up" look="danger" onClick={() => session.start()} />
            <Button label="Keep playing" look="primary" onClick={play} />
          </Actions>
        </Dialog>
      )}
    </Sheet>
  );
}
