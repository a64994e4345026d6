import { t } from '@lingui/core/macro';
import { render, type JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Figure } from '../../../ui/Figure';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import type { Size } from '../../rules/field';
import board from '../board/Board.module.css';
import { expertFigures } from '../expert';

/**
 * The room that a board has on this device, in pixels. Safe areas, the font, the size of text and
 * the window all bear on it, so an empty game is laid out and measured, and is gone before a paint.
 * Call it from an effect, since it renders.
 */
export function measureBoardRoom(): Size {
  const { title } = document;
  const host = document.body.appendChild(document.createElement('div'));
  const tool = <Button label={t`More`} icon={icons.more} look="quiet" shape="icon" />;
  const figure = (icon: string, text: string): JSX.Element => (
    <Figure label="" icon={icon}>
      {text}
    </Figure>
  );
  let frame!: HTMLElement;
  render(
    <GameLayout
      title="16×9/23"
      caption={[t`No guessing`, '3BV 50']}
      figures={[
        figure(icons.mine, '23'),
        figure(icons.clock, '0:00'),
        figure(icons.heart, '1'),
        figure(icons.hint, '∞'),
      ]}
      tools={[tool, tool]}
      controls={<Button label={t`Flag mode`} icon={icons.flag} shape="stack" />}
    >
      <div class={classes(board.board, expertFigures.peek() && board.steady)}>
        <div class={board.frame} ref={(element) => void (frame = element ?? frame)} />
      </div>
    </GameLayout>,
    host,
  );
  // The board will have the shape of its room.
  host.style.setProperty('--aspect', String(frame.clientWidth / frame.clientHeight));
  const room = { width: frame.clientWidth, height: frame.clientHeight };
  render(null, host);
  host.remove();
  document.title = title;
  return room;
}
