import { t } from '@lingui/core/macro';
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
import type { BlocksSession } from '../session';
import { modeName } from '../wording';
import styles from './Blocks.module.css';
import { ControlsDialog } from './ControlsDialog';
import { chosenMode } from './settings';
import { store } from './store';

function descriptionOf(mode: ModeId): string {
  return {
    marathon: t`Score all you can. It speeds up every ten lines.`,
    sprint: t`Clear 40 lines against the clock.`,
    classic: t`Random pieces, no help, one point a line.`,
  }[mode];
}

function bestOf(mode: ModeId): string {
  const { bestScore, bestTime } = store.summary.value[mode];
  const best = MODES[mode].goal ? bestTime && preciseTime(bestTime) : bestScore;
  return best ? t`Best ${best}` : '';
}

/** What shows whenever the game is not running: before it, in a pause, and after it. */
export function Menu({ session }: { readonly session: BlocksSession }): JSX.Element {
  const dialog = useSignal<'controls' | 'restart' | null>(null);
  const close = (): null => (dialog.value = null);
  const { mode } = session;
  const ending = session.ending.value;
  const paused = session.phase.value === 'paused';
  const endingTitle = ending && (ending.outcome === 'cleared' ? t`Cleared` : t`Game over`);
  const play = (): void => (paused ? session.resume() : session.start());
  useShortcuts({ enter: (event) => event.repeat || play() });
  return (
    <Sheet
      title={endingTitle ?? (paused ? t`Paused` : modeName(mode))}
      aside={
        ending?.isBest ? <b class={styles.best}>{t`New best`}</b> : <small>{bestOf(mode)}</small>
      }
      takesFocus
    >
      {ending && (
        <Facts
          facts={[
            [t`Score`, ending.score],
            [t`Lines`, ending.lines],
            [t`Time`, preciseTime(ending.time)],
          ]}
        />
      )}
      <div class={classes(page.column, ending && styles.guarded)}>
        <Choice
          label={t`Mode`}
          note={ending ? undefined : descriptionOf(mode)}
          value={chosenMode}
          options={MODE_IDS.map((id) => [id, modeName(id)])}
        />
        <Actions>
          <Button
            label={paused ? t`Resume` : t`Start`}
            icon={icons.play}
            look="primary"
            onClick={play}
          />
          {paused && (
            <Button
              label={t`Restart`}
              icon={icons.restart}
              shape="icon"
              onClick={() => (dialog.value = 'restart')}
            />
          )}
          <Button
            label={t`Controls`}
            icon={icons.settings}
            shape={paused ? 'icon' : 'row'}
            onClick={() => (dialog.value = 'controls')}
          />
        </Actions>
      </div>
      {dialog.value === 'controls' && <ControlsDialog hasHold={MODES[mode].hold} onClose={close} />}
      {dialog.value === 'restart' && (
        <Dialog title={t`Start a new game?`} onClose={close}>
          <p>{t`This one will end here, and its score will count.`}</p>
          <Actions>
            <Button label={t`Give up`} look="danger" onClick={session.start} />
            <Button label={t`Keep playing`} look="primary" onClick={play} />
          </Actions>
        </Dialog>
      )}
    </Sheet>
  );
}
