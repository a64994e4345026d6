import { expect, test } from 'vitest';
import { isSolvable, isSolved } from '../../../../src/tiles/rules/position';
import { buildDatabase, QUICK_PARTITIONS } from '../../../../src/tiles/solver/database';
import { keysInto } from '../../../../src/tiles/solver/keys';
import { shortestRoute } from '../../../../src/tiles/solver/shortest';
import { played, searchAllOf3x3 } from '../support';

const distances = searchAllOf3x3();
const database = buildDatabase(QUICK_PARTITIONS[3], () => {});
const positionOf = (text) => [...text].map(Number);

function* arrangements(rest, done = '') {
  if (!rest) yield done;
  for (const tile of rest) yield* arrangements(rest.replace(tile, ''), done + tile);
}

test('exactly the 3×3 arrangements that can be reached are called solvable', () => {
  expect(distances.size).toBe(181_440);
  const misjudged = [...arrangements('012345678')].filter(
    (text) => isSolvable(positionOf(text)) !== distances.has(text),
  );
  expect(misjudged).toEqual([]);
});

test('on every 3×3 position both bounds are low enough, and of the right parity', () => {
  const { load, boundOf } = keysInto(database);
  const wrong = [...distances].filter(([text, distance]) => {
    load(positionOf(text), 0);
    return [0, 1].some((view) => boundOf(view) > distance || (distance - boundOf(view)) % 2 !== 0);
  });
  expect(wrong).toEqual([]);
});

test('the solver matches the full search on every 3×3 position', () => {
  const wrong = [...distances].filter(([text, distance]) => {
    const route = shortestRoute(positionOf(text), database, () => false);
    return route.length !== distance || !isSolved(played(positionOf(text), route));
  });
  expect(wrong).toEqual([]);
});
