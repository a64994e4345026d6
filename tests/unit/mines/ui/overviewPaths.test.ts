import { expect, test } from 'vitest';
import { geometryOf } from '../../../../src/mines/ui/board/geometry';
import { overviewPaths } from '../../../../src/mines/ui/board/overviewPaths';

test('like cells make one bar, which a hole breaks', () => {
  const geometry = geometryOf({ width: 4, height: 2, holes: [2] });
  const faces = ['hidden', 'question', 'hole', 'hidden', 1, 0, 'blank', 'flag'];
  expect(overviewPaths(geometry, faces)).toEqual({
    hidden: 'M0 0h2v1h-2zM3 0h1v1h-1z',
    open: 'M0 1h3v1h-3z',
    marked: 'M3 1h1v1h-1z',
  });
});

test('a turned board has a turned overview', () => {
  const geometry = geometryOf({ width: 2, height: 1 }, true);
  expect(overviewPaths(geometry, [1, 'hidden']).hidden).toBe('M0 1h1v1h-1z');
});
