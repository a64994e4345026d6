import { range } from '../../../lib/numbers';
import { pick, randomBelow, type Random } from '../../../lib/random';
import { PUZZLE_LIMITS } from '../../formats/puzzleLimits';
import { neighbours, type Cell, type Field } from '../../rules/field';
import { cellsInLine } from '../../rules/totals';
import { totalOf, type MaskedField, type Total } from './draft';

const FEWEST_CELLS = PUZZLE_LIMITS.fewestInTotal;
const LARGEST_PLOT = 9;

/** The rows and columns that may have a total. Hexagons make no straight columns. */
export function possibleLines(on: MaskedField): Total[] {
  const { field } = on;
  const rows = range(field.height).map((y) => cellsInLine(field, 'row', y));
  const columns = range(field.width).map((x) => cellsInLine(field, 'column', x));
  return (field.grid === 'hex' ? rows : [...rows, ...columns])
    .filter((cells) => cells.length >= FEWEST_CELLS)
    .map((cells) => totalOf(on, cells));
}

/** Some compact plots, three from each cell, small enough for `count` of them to fit with ease. */
export function possiblePlots(on: MaskedField, count: number, random: Random): Total[] {
  const largest = Math.min(Math.floor(on.cells.length / (count + 1)), LARGEST_PLOT);
  const smallest = Math.max(largest - 3, FEWEST_CELLS);
  const sides = new Map(on.cells.map((cell) => [cell, sideBySide(on.field, cell)]));
  return [...on.cells, ...on.cells, ...on.cells]
    .map((cell) =>
      grownPlot(sides, cell, smallest + randomBelow(random, largest - smallest + 1), random),
    )
    .filter((cells) => cells.length >= FEWEST_CELLS)
    .map((cells) => totalOf(on, cells))
    .filter(({ kind }) => kind === 'plot');
}

/** Always takes a cell that shares the most sides with the plot, which keeps it compact. */
function grownPlot(
  sides: ReadonlyMap<Cell, readonly Cell[]>,
  first: Cell,
  size: number,
  random: Random,
): Cell[] {
  const plot = [first];
  while (plot.length < size) {
    const edge = plot.flatMap((cell) => sides.get(cell)!).filter((cell) => !plot.includes(cell));
    if (edge.length === 0) break;
    const shared = edge.map((cell) => edge.filter((other) => other === cell).length);
    const most = Math.max(...shared);
    const best = edge.filter((_, index) => shared[index] === most);
    plot.push(pick(best, random));
  }
  return plot.sort((one, other) => one - other);
}

function sideBySide(field: Field, cell: Cell): Cell[] {
  const isInLine = (other: Cell): boolean => [1, field.width].includes(Math.abs(other - cell));
  return neighbours(field, cell).filter((other) => field.grid === 'hex' || isInLine(other));
}
