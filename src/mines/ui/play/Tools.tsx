import type { JSX, RefObject } from 'preact';
import { Button, type ButtonProps } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { MuteButton } from '../../../ui/MuteButton';
import type { BoardHandle } from '../board/Board';
import { ZOOM_STEP } from '../board/camera';

interface ToolsProps extends Pick<ButtonProps, 'shape' | 'look'> {
  readonly board: RefObject<BoardHandle | null>;
  readonly onOpen: (dialog: 'share' | 'help') => void;
}

/** What a game needs now and then: in the bar where there is room, and in a sheet on a phone. */
export function Tools({ board, onOpen, ...style }: ToolsProps): JSX.Element {
  const tool = (label: string, icon: string, onClick: () => void): JSX.Element => (
    <Button label={label} icon={icon} onClick={onClick} {...style} />
  );
  return (
    <>
      {tool('Zoom out', icons.minus, () => board.current?.camera.zoom(1 / ZOOM_STEP))}
      {tool('Zoom in', icons.plus, () => board.current?.camera.zoom(ZOOM_STEP))}
      {tool('Fit', icons.fit, () => board.current?.camera.fit())}
      <MuteButton {...style} />
      {tool('Share board', icons.share, () => onOpen('share'))}
      {tool('Help', icons.question, () => onOpen('help'))}
      <Button label="Settings" icon={icons.settings} href="#/settings" {...style} />
    </>
  );
}
