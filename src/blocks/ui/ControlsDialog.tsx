import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { listed } from '../../lib/format';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Choice, Slider, Switch } from '../../ui/fields';
import {
  COMMAND_NAMES,
  COMMANDS,
  keyNameOf,
  keysOf,
  rebind,
  type Command,
} from '../controls/bindings';
import styles from './Blocks.module.css';
import * as settings from './settings';

/** The browser and the system need these, so they cannot be bound. */
const RESERVED = /^(Tab|Escape|Control|Alt|Meta)/;

function Keys({ hasHold }: { readonly hasHold: boolean }): JSX.Element {
  const { bindings } = settings;
  const waiting = useSignal<Command | null>(null);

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
          label={`${COMMAND_NAMES[command]}: ${waiting.value === command ? 'press a key' : listed(keysOf(bindings.value, command), 'or')}`}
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
    <Dialog title="Controls" onClose={onClose}>
      {settings.HAS_TOUCH && (
        <>
          <Choice
            label="Touch"
            note={`Drag to move or lower the piece, tap to turn it, flick down to drop it${hasHold ? ', swipe up to hold it' : ''}.`}
            value={settings.touch}
            options={[
              ['gestures', 'Gestures'],
              ['buttons', 'Buttons'],
              ['both', 'Both'],
            ]}
          />
          <Switch label="Mirror the buttons" value={settings.mirrored} />
        </>
      )}
      <Slider label="Repeat delay" unit=" ms" value={settings.repeatDelay} {...settings.DELAY} />
      <Slider
        label="Repeat every"
        unit=" ms"
        value={settings.repeatInterval}
        {...settings.INTERVAL}
      />
      <small>Choose an action, then press its new key. Escape always pauses.</small>
      <Keys hasHold={hasHold} />
      <Button label="Reset keys and repeat" look="quiet" onClick={settings.resetKeys} />
    </Dialog>
  );
}
