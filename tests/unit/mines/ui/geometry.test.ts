import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, cellsOf, columnName, neighbours } from '../../../../src/mines/rules/field';
import * as shapes from '../../../../src/mines/ui/board/geometry';

const side = fc.integer({ min: 1, max: 7 });
const room = fc.constantFrom(0, 1, 1.25);
const geometries = fc
  .tuple(
    side,
    side,
    fc.constantFrom('square', 'hex'),
    fc.boolean(),
    fc.array(fc.nat(), { maxLength: 30, size: 'max' }),
    fc.record({ left: room, top: room, right: room, bottom: room }),
  )
  .map(([width, height, grid, turned, picks, margin]) => {
    const holes = [...new Set(picks.map((pick) => pick % (width * height)))].slice(1);
    const field = { width, height, grid, holes: holes.sort((a, b) => a - b) };
    return shapes.geometryOf(field, turned, { margin, tags: [] });
  });
const length = fc.integer({ min: -1000, max: 9000 }).map((each) => each / 1000 + 0.00037);
const ROUNDING = 1e-9;

const whole = ({ columns, rows }) => ({ left: 0, top: 0, right: columns, bottom: rows });

function outlineOf(geometry, cell) {
  const middle = shapes.middleOfCell(geometry, cell);
  return shapes
    .cornersOf(geometry)
    .map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y * geometry.cellHeight }));
}

/** The corners go clockwise, so a point inside is to the right of every edge. */
const holds = (outline, { x, y }) =>
  outline.every((from, index) => {
    const to = outline[(index + 1) % outline.length];
    return (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
  });

const isWithin = (inner, outer) =>
  ['left', 'top'].every((edge) => inner[edge] >= outer[edge] - ROUNDING) &&
  ['right', 'bottom'].every((edge) => inner[edge] <= outer[edge] + ROUNDING);

test('a point hits the one cell whose outline holds it, and nothing in a hole or off the board', () => {
  fc.assert(
    fc.property(
      geometries,
      fc.array(fc.record({ x: length, y: length }), { minLength: 20 }),
      (geometry, points) => {
        for (const point of points) {
          const holders = cellsOf(geometry.field).filter((cell) =>
            holds(outlineOf(geometry, cell), point),
          );
          const hit = shapes.cellUnder(geometry, point);
          expect(hit === undefined ? [] : [hit]).toEqual(holders);
        }
      },
    ),
  );
});

test('cells that are drawn touching are the neighbours that the rules count', () => {
  const meet = (one, other) =>
    one.some((a) => other.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < ROUNDING));
  fc.assert(
    fc.property(geometries, fc.nat(), (geometry, pick) => {
      const cells = cellsOf(geometry.field);
      const cell = cells[pick % cells.length];
      const touching = cells.filter(
        (other) => other !== cell && meet(outlineOf(geometry, cell), outlineOf(geometry, other)),
      );
      expect(touching).toEqual(neighbours(geometry.field, cell));
    }),
  );
});

test('every cell is shown once, inside the board, in the column and row that name it', () => {
  fc.assert(
    fc.property(geometries, (geometry) => {
      const { field, turned, width, height } = geometry;
      const cells = shapes.rowsIn(geometry, whole(geometry)).flat();
      expect(cells.toSorted((a, b) => a - b)).toEqual(cellsOf(field));
      const board = { left: 0, top: 0, right: width, bottom: height };
      expect(isWithin(shapes.boxAround(geometry, cells), board)).toBe(true);
      const spots = cells.map((cell) => shapes.spotOf(geometry, cell));
      expect(spots.map(({ column, row }) => shapes.cellIn(geometry, column, row))).toEqual(cells);
      expect(spots.map(({ column, row }) => `${columnName(column)}${row + 1}`)).toEqual(
        cells.map((cell) => cellName(field, cell, turned)),
      );
    }),
  );
});

test('the area under a box has every cell that reaches into it, and its own box holds them', () => {
  fc.assert(
    fc.property(geometries, length, length, length, length, (geometry, left, top, wide, high) => {
      const box = { left, top, right: left + Math.abs(wide), bottom: top + Math.abs(high) };
      const area = shapes.areaUnder(geometry, box);
      const found = shapes.rowsIn(geometry, area).flat();
      const reaching = cellsOf(geometry.field).filter((cell) => {
        const own = shapes.boxAround(geometry, [cell]);
        return own.left < box.right && own.right > left && own.top < box.bottom && own.bottom > top;
      });
      expect(found).toEqual(expect.arrayContaining(reaching));
      const around = shapes.boxOfArea(geometry, area);
      expect(found.every((cell) => isWithin(shapes.boxAround(geometry, [cell]), around))).toBe(
        true,
      );
    }),
  );
});

test('from anywhere, the arrows reach every cell and no hole', () => {
  fc.assert(
    fc.property(geometries, fc.nat(), (geometry, pick) => {
      const { field } = geometry;
      const reached = new Set([
        shapes.stepFrom(geometry, pick % (field.width * field.height), 0, 0),
      ]);
      for (const cell of reached) {
        for (const by of [-1, 1]) {
          reached.add(shapes.stepFrom(geometry, cell, by, 0));
          reached.add(shapes.stepFrom(geometry, cell, 0, by));
        }
      }
      expect([...reached].sort((a, b) => a - b)).toEqual(cellsOf(field));
    }),
  );
});

test.each([
  ['right, over a hole', 4, 1, 0, 6],
  ['right, at the edge', 7, 1, 0, 7],
  ['down', 2, 0, 1, 6],
  ['down, beside a hole', 1, 0, 1, 4],
  ['to the start of the row', 7, -Infinity, 0, 4],
  ['to the last row', 3, 0, Infinity, 11],
])('the cursor goes %s', (_, from, across, down, to) => {
  const geometry = shapes.geometryOf({ width: 4, height: 3, holes: [5] });
  expect(shapes.stepFrom(geometry, from, across, down)).toBe(to);
});

test('hexagons are never turned', () => {
  const { turned, columns } = shapes.geometryOf({ width: 4, height: 3, grid: 'hex' }, true);
  expect([turned, columns]).toEqual([false, 4]);
});
