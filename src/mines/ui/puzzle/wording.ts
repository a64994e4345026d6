/** What a screen reader is told of a puzzle's clues. */
import { plural, t } from '@lingui/core/macro';
import { listText } from '../../../i18n/intl';
import { cellName, columnName, type Cell, type Field } from '../../rules/field';
import type { Total } from './totals';

/** In the order of `PLOT_PATTERNS`. A hint names a plot by its first cell, so this does too. */
const PLOT_NAMES: readonly ((cell: string) => string)[] = [
  (cell) => t`Striped plot at ${cell}`,
  (cell) => t`Dotted plot at ${cell}`,
  (cell) => t`Wavy plot at ${cell}`,
  (cell) => t`Crossed plot at ${cell}`,
  (cell) => t`Peaked plot at ${cell}`,
];

function nameOf(field: Field, { shape, plot, cells }: Total): string {
  if (shape.kind === 'plot') return PLOT_NAMES[plot!](cellName(field, cells[0]));
  const [row, column] = [shape.line + 1, columnName(shape.line)];
  return shape.kind === 'row' ? t`Row ${row}` : t`Column ${column}`;
}

export function totalText(field: Field, total: Total): string {
  const [name, { mines }] = [nameOf(field, total), total];
  return plural(mines, { one: `${name}: # mine.`, other: `${name}: # mines.` });
}

/** Holes and hexagons make it hard to tell from the names who touches whom. */
export function reachText(field: Field, closed: readonly Cell[]): string {
  if (closed.length === 0) return '';
  const cells = listText(closed.map((cell) => cellName(field, cell)));
  return t`Counts ${cells}.`;
}

export function needsText(needs: number): string {
  const count = Math.abs(needs);
  return needs < 0
    ? plural(count, { one: '# flag too many.', other: '# flags too many.' })
    : plural(count, { 0: 'Needs no more.', other: 'Needs # more.' });
}
