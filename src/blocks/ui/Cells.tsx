import type { JSX } from 'preact';
import type { Kind, Point } from '../rules/pieces';
import styles from './Field.module.css';

/** Each piece has a colour and a mark of its own. Paths start from the middle of a cell. */
const LOOKS: Record<Kind, readonly [colour: string, mark: string]> = {
  I: ['#ff7a59', 'm-.2 0h.4'],
  J: ['#f58fc2', 'h.01m-.06 0a.05.05 0 1 0 0-.001'],
  L: ['#6db8f7', 'm-.19 0h.38m-.19-.19v.38'],
  O: ['#4fd1b5', 'm-.16-.16h.32v.32h-.32z'],
  S: ['#b49cf8', 'm-.16.16.32-.32'],
  T: ['#f7c948', 'm0-.18.19.33h-.38z'],
  Z: ['#a9d957', 'm-.16-.16.32.32m0-.32-.32.32'],
};

const SQUARE = 'm-.37-.37h.74v.74h-.74z';
const FACE = 'm-.37-.37h.74v.63h-.74z';

interface CellsProps {
  readonly kind: Kind;
  readonly cells: readonly Point[];
  /** Draws only their outlines. */
  readonly ghost?: boolean;
}

/** Any number of cells of one kind in three paths, so a full field is 21 elements and not 600. */
export function Cells({ kind, cells, ghost }: CellsProps): JSX.Element {
  const [colour, mark] = LOOKS[kind];
  const each = (shape: string): string => cells.map(([x, y]) => `M${x} ${y}${shape}`).join('');
  return (
    <g class={ghost ? styles.ghost : styles.cells} style={{ '--colour': colour }}>
      <path d={each(SQUARE)} />
      {!ghost && [FACE, mark].map((shape) => <path d={each(shape)} />)}
    </g>
  );
}
