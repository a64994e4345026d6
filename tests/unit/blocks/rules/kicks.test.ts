import { expect, test } from 'vitest';
import { kicksOf } from '../../../../src/blocks/rules/kicks';
import { cellsOf, entering, KINDS, shifted } from '../../../../src/blocks/rules/pieces';
import { step } from '../../../../src/blocks/rules/step';
import { readReference } from '../../../support/reference';
import { referenceTest } from '../../referenceTest';
import { gameWith, times } from '../setUp';

const sorted = (cells) => cells.map(String).toSorted();
const TURNS = [0, 1, 2, 3].flatMap((from) => [
  { from, to: (from + 1) % 4, input: 'turnRight' },
  { from, to: (from + 3) % 4, input: 'turnLeft' },
]);

/** A solid field but for room for these pieces. */
function carved(...pieces) {
  const free = new Set(pieces.flatMap(cellsOf).map(String));
  return times(20, 0).map((_, y) =>
    times(10, 0)
      .map((_, x) => (free.has(`${x},${y}`) ? '.' : '#'))
      .join(''),
  );
}

/** Makes room for each kick in turn, and expects the first kick that then fits to be taken. */
function expectKicksTaken(kind, { from, to, input }, kicks) {
  const piece = { kind, x: 3, y: 8, turn: from };
  const targets = kicks.map(([dx, dy]) => ({ ...shifted(piece, dx, dy), turn: to }));
  for (const target of targets) {
    const rows = carved(piece, target);
    const first = targets.find((other) => cellsOf(other).every(([x, y]) => rows[y][x] === '.'));
    expect(step(gameWith(rows, piece), input).piece).toEqual(first);
  }
}

referenceTest('every shape and entry column matches srs.json', () => {
  const { pieces } = readReference('srs.json');
  expect(Object.keys(pieces)).toEqual(KINDS);
  for (const kind of KINDS) {
    expect(entering(kind).x).toBe(pieces[kind].spawnColumn);
    pieces[kind].states.forEach((cells, turn) =>
      expect(sorted(cellsOf({ kind, x: 0, y: 0, turn }))).toEqual(sorted(cells)),
    );
  }
});

referenceTest('every kick in srs.json is listed in order and taken in play', () => {
  let checked = 0;
  for (const [kinds, table] of Object.entries(readReference('srs.json').kicks)) {
    for (const kind of kinds) {
      for (const turn of TURNS) {
        const kicks = table[`${turn.from}>${turn.to}`];
        expect(kicksOf(kind, turn.from, turn.to)).toEqual(kicks);
        expectKicksTaken(kind, turn, kicks);
        checked += kicks.length;
      }
    }
  }
  expect(checked).toBe(6 * 8 * 5);
});

test('a turn takes the first kick that fits', () => {
  for (const kind of KINDS) {
    for (const turn of TURNS) expectKicksTaken(kind, turn, kicksOf(kind, turn.from, turn.to));
  }
});

test('a turn with no room changes nothing', () => {
  const piece = { kind: 'L', x: 3, y: 8, turn: 0 };
  const game = gameWith(carved(piece), piece);
  expect(step(game, 'turnRight')).toBe(game);
});

test('O turns on the spot', () => {
  const game = gameWith([], { kind: 'O', x: 0, y: 18 });
  expect(sorted(cellsOf(step(game, 'turnLeft').piece))).toEqual(sorted(cellsOf(game.piece)));
});

test('a piece kicks off the wall in Marathon, but not in Classic', () => {
  const piece = { kind: 'T', x: -1, y: 5, turn: 1 };
  expect(step(gameWith([], piece), 'turnRight').piece).toMatchObject({ x: 0, turn: 2 });
  expect(step(gameWith([], piece, { mode: 'classic' }), 'turnRight').piece).toEqual(piece);
});
