import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { listText } from '../../i18n/intl';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Choice, Slider, Switch } from '../../ui/fields';
import { COMMANDS, keyNameOf, keysOf, rebind, type Command } from '../controls/bindings';
import { commandName, keyText } from '../wording';
import styles from './Blocks.module.css';
import * as settings from './settings';

/** The browser and the system need these, so they cannot be bound. */
const RESERVED = /^(Tab|Escape|Control|Alt|Meta)/;

const millisecondsText = (milliseconds: number): string => t`${milliseconds} ms`;

function Keys({ hasHold }: { readonly hasHold: boolean }): JSX.Element {
  const { bindings } = settings;
  const waiting = useSignal<Command | null>(null);

  function labelOf(command: Command): string {
    const action = commandName(command);
    const keys = listText(keysOf(bindings.value, command).map(keyText), 'or');
    return waiting.value === command ? t`${action}: press a key` : t`${action}: ${keys}`;
  }

  function take(event: KeyboardEvent): void {
    const command = waiting.value;
    if (!command || event.repeat || event.key === 'Tab') return;
    event.preventDefault();
    const key = keyNameOf(event);
    if (key && !RESERVED.test(key)) bindings.value = rebind(bindings.value, command, key);
    waiting.value = null;
  }

  return (
    <div class={styles.keys} onKeyDown={take} onFocusOut={() => (waiting.value = null)}>
      {COMMANDS.filter((command) => hasHold || command !== 'hold').map((command) => (
        <Button
          label={labelOf(command)}
          pressed={waiting.value === command}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            (currentTarget as HTMLElement).focus();
            waiting.value = command;
          }}
        />
      ))}
    </div>
  );
}

interface ControlsDialogProps {
  readonly hasHold: boolean;
  readonly onClose: () => void;
}

export function ControlsDialog({ hasHold, onClose }: ControlsDialogProps): JSX.Element {
  return (
    <Dialog title={t`Controls`} onClose={onClose}>
      {settings.HAS_TOUCH && (
        <>
          <Choice
            label={t`Touch`}
            note={
              hasHold
                ? t`Drag to move or lower the piece, tap to turn it, flick down to drop it, swipe up to hold it.`
                : t`Drag to move or lower the piece, tap to turn it, flick down to drop it.`
            }
            value={settings.touch}
            options={[
              ['gestures', t`Gestures`],
              ['buttons', t`Buttons`],
              ['both', t`Both`],
            ]}
          />
          <Switch label={t`Mirror the buttons`} value={settings.mirrored} />
        </>
      )}
      <Slider
        label={t`Repeat delay`}
        textOf={millisecondsText}
        value={settings.repeatDelay}
        {...settings.DELAY}
      />
      <Slider
        label={t`Repeat every`}
        textOf={millisecondsText}
        value={settings.repeatInterval}
        {...settings.INTERVAL}
      />
      <small>{t`Choose an action, then press its new key. Escape always pauses.`}</small>
      <Keys hasHold={hasHold} />
      <Button label={t`Reset keys and repeat`} look="quiet" onClick={settings.resetKeys} />
    </Dialog>
  );
}
