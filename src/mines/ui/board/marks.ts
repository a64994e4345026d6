import type { Marks, Picture } from '../../coach/picture';
import type { Cell } from '../../rules/field';

/** What a picture makes of one cell. `grouped` is in one group, and `shared` in more. */
export type Mark = keyof Marks | 'clues' | 'grouped' | 'shared';

/** The token of the turf under a mark. It is light in every theme. */
export const TINTS: Partial<Record<Mark, string>> = {
  grouped: 'tint-group',
  shared: 'tint-group',
  hit: 'tint-mine',
  mines: 'tint-mine',
  knownMines: 'tint-mine',
  safe: 'tint-safe',
  knownSafe: 'tint-safe',
  ghostMines: 'tint-ghost',
  ghostSafe: 'tint-ghost',
  guess: 'tint-unsure',
};

/** The marks that have a symbol. Where a cell has two, the later one shows. */
const SYMBOL_MARKS = [
  'knownMines',
  'knownSafe',
  'ghostMines',
  'ghostSafe',
  'mines',
  'safe',
  'guess',
  'hit',
] as const;

export type SymbolMark = (typeof SYMBOL_MARKS)[number];

export function hasSymbol(mark: Mark | undefined): mark is SymbolMark {
  return SYMBOL_MARKS.includes(mark as SymbolMark);
}

export function markByCell(picture: Picture = {}, cellCount: number): Map<Cell, Mark> {
  const { move, clues = [], groups = [] } = picture;
  const marks = new Map<Cell, Mark>();
  for (const cell of groups.flatMap(({ cells }) => cells)) {
    marks.set(cell, marks.has(cell) ? 'shared' : 'grouped');
  }
  if (move !== undefined && !marks.has(move)) marks.set(move, 'move');
  // A total has no cell of its own.
  for (const { id } of clues) if (id < cellCount) marks.set(id, 'clues');
  for (const mark of SYMBOL_MARKS) {
    for (const cell of [picture[mark] ?? []].flat()) marks.set(cell, mark);
  }
  return marks;
}

/** The cells and totals that a picture is about, the most telling first. What was settled before is left out. */
export function cellsInPlay(picture: Picture): Cell[] {
  const {
    clues = [],
    groups = [],
    mines = [],
    safe = [],
    ghostMines = [],
    ghostSafe = [],
  } = picture;
  const { around = [], guess = [], move = [], hit = [], gesture } = picture;
  return [
    [hit, guess, move, gesture?.cell ?? [], mines, safe, ghostMines, ghostSafe],
    clues.map(({ id, cells, off }) => [id, cells, off].flat()),
    groups.map(({ cells }) => cells),
    [around],
  ].flat(2);
}
