import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../../src/lib/refusal';
import { writePosition } from '../../../../src/mines/formats/minePosition';
import { refusalText } from '../../../../src/mines/wording/refusals';
import { boardsUpTo, bytesOf, read, seededBoard, WRITERS } from './support';

const EXTREMES = [1, 100].flatMap((width) =>
  [1, 100].flatMap((height) =>
    [0, 0.3, 1].map((density) => seededBoard(width, height, density, 1)),
  ),
);

const positions = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .chain(([width, height]) => {
    const count = width * height;
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      mineCount: fc.nat(count),
      cells: fc.int8Array({ min: -2, max: 8, minLength: count, maxLength: count }),
    });
  });

/** Up to four cuts, each of which takes some bytes out and puts others in. */
const damage = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom(0, 1, 2, 1000), fc.uint8Array({ maxLength: 3 })),
  { minLength: 1, maxLength: 4 },
);

function damaged(file, cuts) {
  const bytes = [...bytesOf(file)];
  for (const [place, removed, added] of cuts)
    bytes.splice(place % (bytes.length + 1), removed, ...added);
  return Uint8Array.from(bytes);
}

function expectSoundOrRefused(file) {
  let result;
  try {
    result = read(file);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(refusalText(error)).toMatch(/^[A-Z].{10,200}\.$/su);
    expect(refusalText(error)).not.toMatch(/undefined|NaN/);
    return;
  }
  const { width, height, mines, start, cells } = result.board ?? result.position;
  expect([width, height].every((side) => side >= 1 && side <= 100)).toBe(true);
  if (cells) return expect(cells).toHaveLength(width * height);
  expect(mines.every((mine, index) => mine < (mines[index + 1] ?? width * height))).toBe(true);
  expect(mines).not.toContain(start);
}

describe.each(WRITERS)('$name', ({ write, keepsStart }) => {
  const expectRoundTrip = (board) => {
    expect(read(write(board)).board).toEqual(keepsStart ? board : { ...board, start: null });
  };

  test('round-trips', () => {
    fc.assert(fc.property(boardsUpTo(12), expectRoundTrip), { numRuns: 200 });
    fc.assert(fc.property(boardsUpTo(100), expectRoundTrip), { numRuns: 10 });
  });

  test('round-trips from 1×1 to 100×100, with no mines and with nothing else', () => {
    EXTREMES.forEach(expectRoundTrip);
  });

  test('once damaged, gives a message or a sound board', () => {
    fc.assert(
      fc.property(boardsUpTo(10), damage, (board, cuts) => {
        expectSoundOrRefused(damaged(write(board), cuts));
      }),
      { numRuns: 400 },
    );
  });
});

test('a position round-trips', () => {
  fc.assert(
    fc.property(positions, (position) => {
      expect(read(writePosition(position)).position).toEqual(position);
    }),
  );
});

test('a damaged position gives a message or a sound position', () => {
  fc.assert(
    fc.property(positions, damage, (position, cuts) => {
      expectSoundOrRefused(damaged(writePosition(position), cuts));
    }),
    { numRuns: 400 },
  );
});

test('any bytes, and any jumble of the formats’ parts, give a message or a sound board', () => {
  const parts = fc.constantFrom(...'*.x0o19afHF?,:# \n', '2x2', '2x2x1', 'm', '?b=', '&m=', '0x');
  const files = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: parts }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(files, (file) => void expectSoundOrRefused(file)),
    { numRuns: 3000 },
  );
});

// A pattern that backtracks would take hours over a megabyte of one of these.
test.each(['1', '1x', '.', ' ', ',', '\n', '.\n', 'a\n', '9x9:', '?b=', '0x', '%2', '2x2:g\n'])(
  'a megabyte of %j is refused',
  (part) => {
    for (const opening of ['', '9x9:']) {
      expect(() => read(`${opening}${part.repeat(1e6 / part.length)}z`)).toThrow(Refusal);
    }
  },
);
