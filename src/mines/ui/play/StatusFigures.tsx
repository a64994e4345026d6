import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Figure } from '../../../ui/Figure';
import * as icons from '../../../ui/icons';
import type { Session } from '../../session/session';
import { showFlagTotal } from '../settings';
import styles from './Play.module.css';
import type { Pencil } from './usePencil';

interface FiguresProps {
  readonly session: Session;
  readonly pencil: Pencil;
}

/** The mine count is a clue too, so ghost mines count it down. */
export function MinesLeft({ session, pencil }: FiguresProps): JSX.Element {
  const total = session.board.value.mines.length;
  const ghosts = pencil.picture.value?.ghostMines?.length ?? 0;
  const marked = session.marked.value + ghosts;
  const showsTotal = showFlagTotal.value;
  return (
    // The button is for keys and screen readers. A tap anywhere on the figure does the same.
    <div class={styles.minesLeft} onClick={() => (showFlagTotal.value = !showsTotal)}>
      <Button
        label={showsTotal ? t`Count down instead` : t`Count flags instead`}
        icon={showsTotal ? icons.flag : icons.mine}
        look="quiet"
        shape="icon"
        toggle
      />
      <span
        role="group"
        aria-label={t`Mines left`}
        class={classes(
          ghosts > 0 && styles.supposed,
          ghosts > 0 && marked > total && styles.broken,
        )}
      >
        {showsTotal ? `${marked}/${total}` : total - marked}
      </span>
    </div>
  );
}

export function StatusFigures({ session, pencil }: FiguresProps): JSX.Element {
  const hintsLeft = session.hintsLeft.value;
  if (session.isRelaxed) return <MinesLeft {...{ session, pencil }} />;
  return (
    <>
      <MinesLeft {...{ session, pencil }} />
      <Figure label={t`Time`} icon={icons.clock}>
        {session.clock.text}
      </Figure>
      <Figure label={t`Lives`} icon={icons.heart}>
        {session.lives.value}
      </Figure>
      {!session.ending.value && (
        <Figure label={t`Hints left`} icon={icons.hint}>
          {hintsLeft < Infinity ? hintsLeft : '∞'}
        </Figure>
      )}
    </>
  );
}
