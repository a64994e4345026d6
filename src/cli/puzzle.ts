import { isRealDate } from '../lib/dates';
import { mulberry32, randomBelow } from '../lib/random';
import { dailyPuzzle } from '../mines/puzzles/daily';
import { endlessPuzzle } from '../mines/puzzles/endless';
import { measurePuzzle } from '../mines/puzzles/measure';
import {
  REGIONS,
  STRENGTHS,
  TRAIL_LENGTH,
  type Region,
  type Strength,
} from '../mines/puzzles/regions';
import { trailPuzzle } from '../mines/puzzles/trail';
import { rowsOf, totalsOf, type Board } from '../mines/rules/board';
import { coordinates, type Cell } from '../mines/rules/field';
import { countAndSeed, oneOf, readArguments, SEEDS } from './arguments';
import { CommandError } from './commandError';
import { print } from './output';

interface EndlessOptions {
  readonly count: number;
  readonly seed: number;
  readonly strength: Strength;
}

/** An ID as it is printed, and its puzzles, which are made only when they are asked for. */
interface Source {
  readonly id: string;
  readonly boards: () => Iterable<Board>;
}

const ID_FORMS = `trail/37, daily/2027-01-04 or a region (${REGIONS.join(', ')})`;

export async function puzzle(args: string[]): Promise<void> {
  const { options, operands } = readArguments(args, ['count', 'seed', 'strength']);
  if (operands.length === 0) throw new CommandError(`Give at least one ID, such as ${ID_FORMS}.`);
  const endless = {
    ...countAndSeed(options),
    strength: oneOf(options, 'strength', STRENGTHS) ?? 'steady',
  };
  // Every ID is checked before the first puzzle is printed.
  for (const { id, boards } of operands.map((operand) => sourceOf(operand, endless))) {
    for (const board of boards()) await print(JSON.stringify(described(id, board)));
  }
}

function sourceOf(text: string, endless: EndlessOptions): Source {
  const id = text.toLowerCase();
  const region = REGIONS.find((known) => known === id);
  if (region) return { id, boards: () => endlessPuzzles(region, endless) };

  const [, kind, which] = /^(trail|daily)\/(.*)$/.exec(id) ?? [];
  if (kind === 'trail') {
    const number = /^\d+$/.test(which) ? Number(which) : 0;
    if (number >= 1 && number <= TRAIL_LENGTH) {
      return { id: `trail/${number}`, boards: () => [trailPuzzle(number)] };
    }
    throw new CommandError(`The Trail runs from trail/1 to trail/${TRAIL_LENGTH}, not "${text}".`);
  }
  if (kind === 'daily') {
    if (isRealDate(which)) return { id, boards: () => [dailyPuzzle(which)] };
    throw new CommandError(
      `A Daily puzzle needs a real date, as in daily/2027-01-04, not "${text}".`,
    );
  }
  throw new CommandError(`There is no puzzle "${text}"; an ID is ${ID_FORMS}.`);
}

function* endlessPuzzles(
  region: Region,
  { count, seed, strength }: EndlessOptions,
): Generator<Board> {
  const random = mulberry32(seed);
  for (let made = 0; made < count; made++) {
    yield endlessPuzzle({ region, strength, seed: randomBelow(random, SEEDS) });
  }
}

function described(id: string, board: Board): object {
  const placesOf = (cells: readonly Cell[] = []): (readonly number[])[] =>
    cells.map((cell) => coordinates(board, cell));
  return {
    id,
    ...measurePuzzle(board),
    grid: board.grid ?? 'square',
    rows: rowsOf(board),
    open: placesOf(board.open),
    blank: placesOf(board.blanks),
    totals: totalsOf(board).map(({ cells, mines }) => ({ cells: placesOf(cells), mines })),
  };
}
