import { expect, test } from 'vitest';
import { afterMove, gameOf, isOver, RUN_MS, type Run } from '../../../../src/mines/rush/run';
import type { Action } from '../../../../src/mines/rules/move';
import { DEALT, LUCKY, MINE, PROVEN, runWith } from './support';

const [NUMBER, GIVEN_FLAG] = [0, 4];
const move = (run: Run, action: Action, cell: number, at = 500): Run =>
  afterMove(run, { action, cell }, at);

test('a proven dig is right, and any other is a strike, even on a safe cell', () => {
  const { answers } = runWith(PROVEN, LUCKY, MINE);
  expect(answers.map(({ isRight }) => isRight)).toEqual([true, false, false]);
});

test('the third strike ends a run, and nothing counts after it', () => {
  expect(isOver(runWith(LUCKY, PROVEN, MINE))).toBe(false);
  const over = runWith(LUCKY, MINE, MINE);
  expect(isOver(over)).toBe(true);
  expect(move(over, 'dig', PROVEN)).toBe(over);
});

test('a dig that comes after three minutes ends the run, and is no answer', () => {
  expect(move(runWith(), 'dig', PROVEN, RUN_MS - 1).answers).toHaveLength(1);
  const late = move(runWith(), 'dig', PROVEN, RUN_MS + 5);
  expect(late).toMatchObject({ answers: [], elapsed: RUN_MS });
  expect(isOver(late)).toBe(true);
});

test('a flag is a note, right or wrong, which guards its cell and goes with its position', () => {
  const noted = move(runWith(), 'flag', PROVEN);
  expect(noted.answers).toEqual([]);
  expect(gameOf(DEALT, noted.notes).marked).toBe(2);
  expect(move(noted, 'dig', PROVEN)).toBe(noted);
  expect(move(noted, 'flag', PROVEN).notes).toEqual([]);
  expect(move(noted, 'dig', 5).notes).toEqual([]);
});

test('a given flag stays, and an open cell cannot be dug or flagged', () => {
  const run = runWith();
  for (const action of ['dig', 'flag'] as const) {
    for (const cell of [NUMBER, GIVEN_FLAG]) expect(move(run, action, cell)).toBe(run);
  }
});

test('a chord is right only if all that it digs is proven', () => {
  expect(move(runWith(), 'chord', NUMBER).answers).toMatchObject([{ isRight: true }]);
  const position = { ...DEALT, diagram: '1... *... .... ...*', proven: [] };
  const unflagged = { ...runWith(), position };
  expect(move(unflagged, 'chord', NUMBER)).toBe(unflagged);
  expect(move(move(unflagged, 'flag', 4), 'chord', NUMBER).answers).toMatchObject([
    { isRight: false },
  ]);
});
