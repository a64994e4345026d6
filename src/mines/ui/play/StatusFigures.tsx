import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Figure } from '../../../ui/Figure';
import * as icons from '../../../ui/icons';
import type { Session } from '../../session/session';
import { showFlagTotal } from '../settings';
import styles from './Play.module.css';

export function StatusFigures({ session }: { readonly session: Session }): JSX.Element {
  const total = session.board.value.mines.length;
  const marked = session.marked.value;
  const hintsLeft = session.hintsLeft.value;
  const showsTotal = showFlagTotal.value;
  return (
    <>
      {/* The button is for keys and screen readers. A tap anywhere on the figure does the same. */}
      <div class={styles.minesLeft} onClick={() => (showFlagTotal.value = !showsTotal)}>
        <Button
          label={showsTotal ? t`Count down instead` : t`Count flags instead`}
          icon={showsTotal ? icons.flag : icons.mine}
          look="quiet"
          shape="icon"
          toggle
        />
        <span role="group" aria-label={t`Mines left`}>
          {showsTotal ? `${marked}/${total}` : total - marked}
        </span>
      </div>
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
