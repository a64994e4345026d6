import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import type { Tool } from '../board/intents';
import styles from './Play.module.css';
import type { Command } from './useCommands';

interface ControlsProps {
  readonly tool: Tool;
  readonly paused: boolean;
  readonly canHint: boolean;
  readonly hasNewGame: boolean;
  readonly hasQuestions: boolean;
  readonly onCommand: (command: Command) => void;
}

export function Controls(props: ControlsProps): JSX.Element {
  const { tool, paused, canHint, onCommand } = props;
  const control = (command: Command, label: string, icon: string, more?: object): JSX.Element => (
    <Button label={label} icon={icon} shape="stack" onClick={() => onCommand(command)} {...more} />
  );
  return (
    <>
      {props.hasNewGame && control('newGame', t`New game`, icons.plus, { text: t`New` })}
      {control('restart', t`Restart`, icons.restart)}
      {control('pause', t`Pause`, icons.pause, { pressed: paused })}
      {control('hint', t`Hint`, icons.hint, { disabled: paused || !canHint })}
      {props.hasQuestions &&
        control('question', t`Question mode`, icons.question, { pressed: tool === 'question' })}
      {control('flag', t`Flag mode`, icons.flag, {
        pressed: tool === 'flag',
        class: styles.flagMode,
      })}
    </>
  );
}
