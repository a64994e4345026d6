import { expect, test } from 'vitest';
import { writePosition } from '../../../../src/mines/formats/minePosition';
import { positionFrom } from '../coach/support';

test('a turned position is written with its rows as columns', () => {
  const position = positionFrom(['HHF', '121'], 2);
  expect(writePosition(position)).toBe('3x2x2\nHHF\n121\n');
  expect(writePosition(position, true)).toBe('2x3x2\nH1\nH2\nF1\n');
});
