import type { JSX } from 'preact';
import type { Kind, Point } from '../rules/pieces';
import styles from './Field.module.css';

/**
 * Each piece has a colour and a mark of its own. Paths start from the middle of a cell, and are
 * filled shapes, because a browser is slow to measure hundreds of strokes.
 */
const LOOKS: Record<Kind, readonly [colour: string, mark: string]> = {
  I: ['#ff7a59', 'm-.25-.11h.5v.13h-.5z'],
  J: ['#f58fc2', 'm0-.17a.13.13 0 1 0 .001 0z'],
  L: ['#6db8f7', 'm-.06-.28h.12v.18h.18v.12h-.18v.18h-.12v-.18h-.18v-.12h.18z'],
  O: ['#4fd1b5', 'm-.2-.24h.4v.4h-.4zm.1.1v.2h.2v-.2z'],
  S: ['#b49cf8', 'm-.24.16.32-.4h.16l-.32.4z'],
  T: ['#f7c948', 'm0-.25.23.39h-.46z'],
  Z: ['#a9d957', 'm-.24-.22h.15l.09.2.09-.2h.15l-.24.44z'],
};

/** The bottom edge of a cell. Drawn dark over the whole cell, it makes the cell look raised. */
const LIP = 'm.47.36q0 .11-.11.11h-.72q-.11 0-.11-.11';
const SQUARE = `${LIP}v-.72q0-.11.11-.11h.72q.11 0 .11.11z`;

interface CellsProps {
  readonly kind: Kind;
  readonly cells: readonly Point[];
  /** Draws only their outlines. */
  readonly ghost?: boolean;
}

/** Any number of cells of one kind in two paths, so even a full field is only a few elements. */
export function Cells({ kind, cells, ghost }: CellsProps): JSX.Element {
  const [colour, mark] = LOOKS[kind];
  const each = (shape: string): string => cells.map(([x, y]) => `M${x} ${y}${shape}`).join('');
  return (
    <g fill={colour}>
      <path d={each(SQUARE)} {...(ghost && { class: styles.ghost, stroke: colour })} />
      {!ghost && <path d={each(LIP) + each(mark)} fill="#16212b99" />}
    </g>
  );
}
