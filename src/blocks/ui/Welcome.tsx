import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { COMMANDS, keysOf, type Command } from '../controls/bindings';
import { MODES, type ModeId } from '../rules/modes';
import { commandName, keyText } from '../wording';
import styles from './Field.module.css';
import { bindings, HAS_TOUCH, touch } from './settings';

function gestureFor(command: Command): string | undefined {
  const gestures: Partial<Record<Command, string>> = {
    left: t`Drag left`,
    right: t`Drag right`,
    down: t`Drag down`,
    drop: t`Flick down`,
    turnRight: t`Tap`,
    hold: t`Swipe up`,
  };
  return gestures[command];
}

/** How to play, on the field while it waits for a game. */
export function Welcome({ mode }: { readonly mode: ModeId }): JSX.Element {
  const { hold, downKey } = MODES[mode];
  const byGesture = HAS_TOUCH && touch.value !== 'buttons';
  return (
    <dl class={styles.welcome}>
      {COMMANDS.map((command) => {
        const how = byGesture
          ? gestureFor(command)
          : keysOf(bindings.value, command).map(keyText).join(', ');
        const action = command === 'down' && !byGesture ? downKey : command;
        if (!how || (command === 'hold' && !hold)) return null;
        return [<dt>{how}</dt>, <dd>{commandName(action)}</dd>];
      })}
    </dl>
  );
}
