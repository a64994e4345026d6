import { expect, test } from 'vitest';
import { phraseText } from '../../../../src/i18n/phrase';
import { range } from '../../../../src/lib/numbers';
import { momentAt } from '../../../../src/mines/modes/moments';
import { NO_PROGRESS, withResults } from '../../../../src/mines/modes/progress';
import { puzzle, result } from './results';

const levels = (last) => range(last).map((index) => result({ kind: `level/${index + 1}` }));
const puzzles = (first, last) =>
  range(last - first + 1).map((index) => puzzle(`trail/${first + index}`));

test.each([
  ['meadow', levels(5), 'Meadow finished', 'On to level 6', 'level/6'],
  ['meadow', levels(12), 'Meadow finished', 'On to level 13', 'level/13'],
  ['ridge', levels(20), 'All 20 levels cleared', 'On to the Trail', 'trail'],
  ['orchard', puzzles(1, 32), 'Orchard finished', 'On to puzzle 33', 'trail/33'],
  ['summit', puzzles(151, 180), 'Summit finished', 'On to puzzle 1', 'trail/1'],
  ['summit', puzzles(1, 180), 'You have walked the whole Trail', 'Endless Summit', 'trail/summit'],
])('the moment of the %s leads to what is still to do (%#)', (place, log, title, label, path) => {
  const moment = momentAt(place, withResults(NO_PROGRESS, log));
  expect([moment.title, moment.wayOn.label].map(phraseText)).toEqual([title, label]);
  expect(moment.wayOn.address).toBe(`/mines/${path}`);
  expect(phraseText(moment.sentence)).toContain('free play');
});

test('a place that is not finished, or is no place, has no moment', () => {
  const progress = withResults(NO_PROGRESS, [...levels(9), ...puzzles(2, 30)]);
  for (const id of ['marsh', 'orchard', 'nowhere']) expect(momentAt(id, progress)).toBeUndefined();
});
