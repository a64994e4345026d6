import { expect, test, vi } from 'vitest';
import { TERRAINS } from '../../../../src/lib/terrain';

vi.stubGlobal('addEventListener', () => {});
const { tuneOf } = await import('../../../../src/mines/ui/place/tunes');

test('each place has a tune of its own, not only in another key, and none lasts two seconds', () => {
  const tunes = TERRAINS.map(tuneOf);
  const shapes = tunes.map((notes) =>
    notes.map(({ pitch }) => (pitch / notes[0].pitch).toFixed(2)),
  );
  expect(new Set(shapes.map(String)).size).toBe(TERRAINS.length);
  for (const { delay, length } of tunes.flat()) expect(delay + length).toBeLessThan(2);
});
