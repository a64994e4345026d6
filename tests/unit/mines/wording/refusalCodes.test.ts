import { expect, test } from 'vitest';

const files = import.meta.glob('../../../../src/mines/wording/*efusals.ts', { eager: true });

// The tables are merged, so a code in two of them would be given the other's words.
test('no two areas of Mines have the same code for a refusal', () => {
  const codes = Object.values(files)
    .flatMap((file) => Object.entries(file))
    .filter(([name]) => name.endsWith('_REFUSALS'))
    .flatMap(([, table]) => Object.keys(table));
  expect(codes).toEqual(expect.arrayContaining(['emptyFile', 'noDrill']));
  expect(codes.filter((code, at) => codes.indexOf(code) < at)).toEqual([]);
});
