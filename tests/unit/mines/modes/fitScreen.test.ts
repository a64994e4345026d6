import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DENSITIES, fittedSize, withDensity } from '../../../../src/mines/modes/fitScreen';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { faultsOf } from '../../../../src/mines/modes/freePlay';
import { GRADES } from '../../../../src/mines/rules/grade';

const size = (width, height) => ({ width, height });
const roomsFrom = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const UPRIGHT = size(384, 700);

test('from a small phone to a large desktop, cells of about 40 px fill the room', () => {
  const property = fc.property(roomsFrom(280, 3800), (room) => {
    const { width, height } = fittedSize(room, [], false);
    const cell = Math.floor(Math.min(room.width / width, room.height / height));
    expect(cell).toBeGreaterThanOrEqual(39);
    expect(cell).toBeLessThanOrEqual(45);
    expect((width * height * cell ** 2) / (room.width * room.height)).toBeGreaterThan(0.8);
  });
  fc.assert(property);
});

test('any room at all gives a shape that free play accepts', () => {
  const property = fc.property(roomsFrom(0, 9000), fc.boolean(), (room, canTurn) => {
    const shape = withDensity(fittedSize(room, [], canTurn), 'many');
    expect(Object.values(faultsOf(shape)).filter(Boolean)).toEqual([]);
  });
  fc.assert(property);
});

test('a board that can turn is laid wide, and one that cannot stands as the room does', () => {
  expect(fittedSize(UPRIGHT, [], true)).toEqual(size(17, 9));
  expect(fittedSize(size(700, 384), [], true)).toEqual(size(17, 9));
  expect(fittedSize(UPRIGHT, [], false)).toEqual(size(9, 17));
});

test('a size that has been played stays while it fills the room, and no longer', () => {
  const played = [size(30, 18), size(17, 9)];
  const underBrowserBars = size(384, 630);
  expect(fittedSize(underBrowserBars, [], true)).toEqual(size(15, 9));
  expect(fittedSize(underBrowserBars, played, true)).toEqual(size(17, 9));
  expect(fittedSize(size(384, 500), played, true)).not.toEqual(size(17, 9));
  expect(fittedSize(UPRIGHT, played, false)).toEqual(size(9, 17));
});

test.each([size(0, 0), size(354, 500), UPRIGHT, size(1140, 720)])(
  'in $width by $height px, every density can be dealt at every grade',
  (room) => {
    for (const density of Object.keys(DENSITIES)) {
      const shape = withDensity(fittedSize(room, [], true), density);
      for (const grade of GRADES) {
        expect(freeBoard({ shape, grade, seed: 1 }).mines).toHaveLength(shape.mineCount);
      }
    }
  },
);
