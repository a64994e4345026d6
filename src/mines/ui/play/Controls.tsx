import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { memo } from '../../../ui/memo';
import type { Tool } from '../board/intents';
import styles from './Play.module.css';
import type { Command } from './useCommands';

interface ControlsProps {
  readonly tool: Tool;
  readonly paused: boolean;
  readonly canHint: boolean;
  readonly hasNewGame: boolean;
  readonly hasQuestions: boolean;
  /** Must be the same function every time, so that a move does not render the controls. */
  readonly onCommand: (command: Command) => void;
}

export const Controls = memo((props: ControlsProps) => {
  const { tool, paused, canHint, onCommand } = props;
  const control = (command: Command, label: string, icon: string, more?: object): JSX.Element => (
    <Button label={label} icon={icon} shape="stack" onClick={() => onCommand(command)} {...more} />
  );
  return (
    <>
      {props.hasNewGame && control('newGame', 'New game', icons.plus, { text: 'New' })}
      {control('restart', 'Restart', icons.restart)}
      {control('pause', 'Pause', icons.pause, { pressed: paused })}
      {control('hint', 'Hint', icons.hint, { disabled: paused || !canHint })}
      {props.hasQuestions &&
        control('question', 'Question mode', icons.question, { pressed: tool === 'question' })}
      {control('flag', 'Flag mode', icons.flag, {
        pressed: tool === 'flag',
        class: styles.flagMode,
      })}
    </>
  );
});
