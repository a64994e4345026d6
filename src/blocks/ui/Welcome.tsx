import type { JSX } from 'preact';
import { COMMAND_NAMES, COMMANDS, keysOf, type Command } from '../controls/bindings';
import { MODES, type ModeId } from '../rules/modes';
import styles from './Field.module.css';
import { bindings, HAS_TOUCH, touch } from './settings';

const GESTURES: Partial<Record<Command, string>> = {
  left: 'Drag left',
  right: 'Drag right',
  down: 'Drag down',
  drop: 'Flick down',
  turnRight: 'Tap',
  hold: 'Swipe up',
};

/** How to play, on the field while it waits for a game. */
export function Welcome({ mode }: { readonly mode: ModeId }): JSX.Element {
  const { hold, downKey } = MODES[mode];
  const byGesture = HAS_TOUCH && touch.value !== 'buttons';
  return (
    <dl class={styles.welcome}>
      {COMMANDS.map((command) => {
        const how = byGesture ? GESTURES[command] : keysOf(bindings.value, command).join(', ');
        const action = command === 'down' && !byGesture ? downKey : command;
        if (!how || (command === 'hold' && !hold)) return null;
        return [<dt>{how}</dt>, <dd>{COMMAND_NAMES[action]}</dd>];
      })}
    </dl>
  );
}
