import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { TERRAINS } from '../../../../src/lib/terrain';
import { finishedPlaces, placeName } from '../../../../src/mines/modes/places';

const upTo = (last, first = 1) =>
  Object.fromEntries(range(last - first + 1).map((index) => [first + index, {}]));

test('each place has its own name', () => {
  expect(TERRAINS.map((terrain) => placeName(terrain).message.toLowerCase())).toEqual(TERRAINS);
});

test('a tier is finished by its last level, and a region by all thirty puzzles', () => {
  expect(finishedPlaces({ levels: upTo(4), trail: upTo(29) })).toEqual([]);
  expect(finishedPlaces({ levels: upTo(14), trail: upTo(60, 2) })).toEqual([
    'meadow',
    'marsh',
    'moor',
  ]);
  expect(finishedPlaces({ levels: upTo(20), trail: upTo(180) })).toEqual(TERRAINS);
});
