import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { cellsOf, neighbours } from '../../../../src/mines/rules/field';
import { newGame } from '../../../../src/mines/rules/game';
import { facesOf, positionOf } from '../../../../src/mines/rules/visible';
import { provenCells } from '../../../../src/mines/solver/proven';
import { cellUnder, geometryOf, middleOfCell } from '../../../../src/mines/ui/board/geometry';
import { nearlyHit } from '../../../../src/mines/ui/board/nearMiss';
import { ONE_LIFE } from '../rules/arbitraryGames';

const sightOf = (game, cell = 24, turned = false) => ({
  geometry: geometryOf(game.board, turned),
  cell,
  faces: facesOf(game),
  proven: provenCells(positionOf(game)),
});

/** The place that lies so many pixels inside `hit`, from its border with `other`. */
function inside({ geometry, cell }, hit, other, pixels) {
  const [from, to] = [hit, other].map((each) => middleOfCell(geometry, each));
  const share = 0.5 - pixels / cell;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Every cell is hidden, and only `safe` is proven. */
const sightWith = (field, safe, cell = 24, turned = false) => ({
  geometry: geometryOf(field, turned),
  cell,
  faces: cellsOf(field).map(() => 'hidden'),
  proven: new Set([safe]),
});

test.each([
  ['squares', { width: 3, height: 3 }, [1, 3, 5, 7], false],
  ['turned squares', { width: 3, height: 4 }, [1, 3, 5, 7], true],
  ['hexagons', { width: 3, height: 3, grid: 'hex' }, [1, 2, 3, 5, 7, 8], false],
])('on %s, a touch within 4 px of a proven cell has missed it', (_, field, sides, turned) => {
  for (const safe of sides) {
    const sight = sightWith(field, safe, 40, turned);
    expect(nearlyHit(sight, inside(sight, 4, safe, 3.9))).toBe(safe);
    expect(nearlyHit(sight, inside(sight, 4, safe, 4.1))).toBeUndefined();
    expect(nearlyHit(sight, inside(sight, safe, 4, 1))).toBeUndefined();
  }
});

test('a tiny cell keeps its middle, and a marked or a proven cell is no near miss', () => {
  const sight = sightWith({ width: 3, height: 3 }, 5, 9);
  const edge = inside(sight, 4, 5, 1);
  expect(nearlyHit(sight, edge)).toBe(5);
  expect(nearlyHit(sight, inside(sight, 4, 5, 2))).toBeUndefined();
  expect(nearlyHit({ ...sight, proven: new Set([4, 5]) }, edge)).toBeUndefined();
  for (const marked of [4, 5]) {
    expect(nearlyHit({ ...sight, faces: sight.faces.with(marked, 'flag') }, edge)).toBeUndefined();
  }
});

test('a cell that is safe but not proven is treated as a mine is', () => {
  for (const top of ['*..', '.*.']) {
    // The mine is on A1 or B1, so C1 is safe.
    const game = newGame({ ...boardFromRows([top, '...'], null), open: [3] }, ONE_LIFE);
    const sight = sightOf(game);
    expect(nearlyHit(sight, inside(sight, 1, 2, 2))).toBe(2);
    expect(nearlyHit(sight, inside(sight, 1, 0, 2))).toBeUndefined();
  }
});

test('boards that look the same get the same answer, and it is safe on all of them', () => {
  const cells = cellsOf({ width: 4, height: 3 });
  const pairs = cells.flatMap((one) => cells.slice(0, one).map((other) => [other, one]));
  let caught = 0;
  const boards = fc.record({
    grid: fc.constantFrom(undefined, 'hex'),
    mines: fc.constantFrom(...pairs),
    open: fc.subarray(cells, { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(boards, ({ grid, mines, open }) => {
      const given = open.filter((cell) => !mines.includes(cell));
      const gameWith = (layout) =>
        newGame({ width: 4, height: 3, grid, mines: layout, start: null, open: given }, ONE_LIFE);
      const sight = sightOf(gameWith(mines));
      const twins = pairs
        .filter((layout) => !layout.some((cell) => given.includes(cell)))
        .map(gameWith)
        .filter((game) => String(facesOf(game)) === String(sight.faces));
      const places = cells.flatMap((cell) =>
        neighbours(sight.geometry.field, cell).map((other) => inside(sight, cell, other, 2)),
      );
      const answers = places.map((place) => nearlyHit(sight, place));
      for (const twin of twins.map((game) => sightOf(game))) {
        expect(places.map((place) => nearlyHit(twin, place))).toEqual(answers);
      }
      const isEverMined = (cell) => twins.some(({ board }) => board.mines.includes(cell));
      answers.forEach((missed, index) => {
        if (missed === undefined) return;
        caught++;
        expect(isEverMined(missed)).toBe(false);
        expect(isEverMined(cellUnder(sight.geometry, places[index]))).toBe(true);
      });
    }),
    { numRuns: 40 },
  );
  expect(caught).toBeGreaterThan(20);
});
