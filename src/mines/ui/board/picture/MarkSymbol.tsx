import type { JSX } from 'preact';
import { classes } from '../../../../ui/classes';
import * as icons from '../../../../ui/icons';
import type { SymbolMark } from '../marks';
import styles from './Picture.module.css';

interface MarkSymbolProps {
  readonly mark: SymbolMark;
  /** A ghost that is supposed, and does not follow from another. */
  readonly isSupposed?: boolean;
  /** The cell has a flag, which the player must still see. */
  readonly isFlagged?: boolean;
}

const MINE =
  'M12 7a5 5 0 1 0 .01 0zM12 3v4m0 10v4M3 12h4m10 0h4M6.2 6.2l2.2 2.2m7.2 7.2 2.2 2.2M17.8 6.2l-2.2 2.2m-7.2 7.2-2.2 2.2';
const TICK = 'M4.5 12.5l2.5-2.5 3 3 7-7 2.5 2.5-9.5 9.5z';

const GLYPHS: Record<SymbolMark, string> = {
  hit: MINE,
  mines: MINE,
  knownMines: MINE,
  ghostMines: MINE,
  safe: TICK,
  knownSafe: TICK,
  ghostSafe: TICK,
  guess: icons.question,
};

/** A mark, centred on a cell of width 1. What is proved is solid, and a ghost is hollow. */
export function MarkSymbol({ mark, isSupposed, isFlagged }: MarkSymbolProps): JSX.Element {
  return (
    <g class={classes(styles.mark, styles[mark], isFlagged && styles.flagged)}>
      <circle r="0.37" />
      {!isFlagged && <path transform="scale(0.03) translate(-12 -12)" d={GLYPHS[mark]} />}
      {isSupposed && (
        <g class={styles.supposed} transform="translate(0.32 -0.32)">
          <circle r="0.22" />
          <text transform="scale(0.0038)">?</text>
        </g>
      )}
    </g>
  );
}
