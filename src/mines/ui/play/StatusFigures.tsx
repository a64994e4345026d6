import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Figure } from '../../../ui/Figure';
import * as icons from '../../../ui/icons';
import { showFlagTotal } from '../settings';
import styles from './Play.module.css';
import type { Session } from './session';

interface StatusFiguresProps {
  readonly session: Session;
  readonly hintAllowance: number;
}

export function StatusFigures({ session, hintAllowance }: StatusFiguresProps): JSX.Element {
  // A dig that finds no mine changes none of these.
  void useComputed(() => {
    const { marked, lives, hintsUsed, status } = session.standing.value.game;
    return [marked, lives, hintsUsed, status].join();
  }).value;
  const { game } = session.standing.peek();
  const total = game.board.mines.length;
  const marked = game.status === 'won' ? total : game.marked;
  const hintsLeft = hintAllowance - game.hintsUsed;
  const showsTotal = showFlagTotal.value;
  return (
    <>
      {/* The button is for keys and screen readers. A tap anywhere on the figure does the same. */}
      <div class={styles.minesLeft} onClick={() => (showFlagTotal.value = !showsTotal)}>
        <Button
          label={showsTotal ? 'Count down instead' : 'Count flags instead'}
          icon={showsTotal ? icons.flag : icons.mine}
          look="quiet"
          shape="icon"
          toggle
        />
        <span role="group" aria-label="Mines left">
          {showsTotal ? `${marked}/${total}` : total - marked}
        </span>
      </div>
      <Figure label="Time" icon={icons.clock}>
        {session.clock.text}
      </Figure>
      <Figure label="Lives" icon={icons.heart}>
        {game.lives}
      </Figure>
      {game.status === 'playing' && (
        <Figure label="Hints left" icon={icons.hint}>
          {hintsLeft < Infinity ? hintsLeft : '∞'}
        </Figure>
      )}
    </>
  );
}
