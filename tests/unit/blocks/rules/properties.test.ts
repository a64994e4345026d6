import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newGame, resume } from '../../../../src/blocks/rules/game';
import { cellsOf } from '../../../../src/blocks/rules/pieces';
import {
  blocksSchema,
  isPersonalBest,
  resultOf,
  saveOf,
} from '../../../../src/blocks/rules/records';
import { step } from '../../../../src/blocks/rules/step';
import { bestPlacement, MODE_IDS, play, times } from '../setUp';

const ACTIONS = ['left', 'right', 'down', 'drop', 'turnRight', 'turnLeft', 'hold'];

/** Random play alone clears next to no lines, so tidy placements are mixed in. */
const move = fc.oneof(
  { weight: 3, arbitrary: fc.constant('tidy') },
  { weight: 2, arbitrary: fc.array(fc.constantFrom(...ACTIONS), { maxLength: 4 }) },
  fc.tuple(fc.nat(70), fc.constantFrom('tick', 'softTick')).map((run) => times(...run)),
);

const games = fc
  .tuple(fc.constantFrom(...MODE_IDS), fc.nat(), fc.array(move, { minLength: 30, maxLength: 70 }))
  .map(([mode, seed, moves]) => {
    const states = [newGame(mode, seed)];
    const inputs = [];
    for (const next of moves) {
      const { stack, piece } = states.at(-1);
      for (const input of next === 'tidy' ? bestPlacement(stack, piece.kind) : next) {
        inputs.push(input);
        states.push(step(states.at(-1), input));
      }
    }
    return { mode, seed, inputs, states };
  });

const SAMPLE = fc.sample(games, 100);
const cellCount = (stack) => stack.join('').replaceAll('.', '').length;

test('the sample of games has clears, holds and endings in it', () => {
  const ends = SAMPLE.map(({ states }) => states.at(-1));
  expect(ends.filter((game) => game.lines > 2).length).toBeGreaterThan(20);
  expect(ends.filter((game) => game.held).length).toBeGreaterThan(20);
  expect(ends.filter((game) => game.outcome === 'toppedOut').length).toBeGreaterThan(5);
});

test('no cell ever overlaps another or leaves the field', () => {
  const isFree = (stack, [x, y]) =>
    x >= 0 && x < 10 && y < 20 && (stack[19 - y]?.[x] ?? '.') === '.';
  const clashes = SAMPLE.flatMap(({ states }) => states).filter(
    ({ outcome, stack, piece }) =>
      outcome === 'playing' && !cellsOf(piece).every((cell) => isFree(stack, cell)),
  );
  expect(clashes).toEqual([]);
});

test('no cell is lost: each locked one is in the stack or in a cleared line', () => {
  for (const { states } of SAMPLE) {
    let locks = 0;
    const wrong = states.filter((game, index) => {
      if (index > 0 && game.landing !== states[index - 1].landing) locks++;
      return cellCount(game.stack) + 10 * game.lines !== 4 * locks;
    });
    expect(wrong).toEqual([]);
  }
});

test('the same seed and inputs give the same game', () => {
  for (const { mode, seed, inputs, states } of SAMPLE) {
    expect(states[0]).toEqual(newGame(mode, seed));
    expect(play(newGame(mode, seed), inputs)).toEqual(states.at(-1));
  }
});

test('a game saved as a piece enters goes on exactly as it would have', () => {
  for (const { inputs, states } of SAMPLE) {
    const at = states.findIndex((game) => game.dealt === 6);
    if (at < 0 || states[at].outcome !== 'playing') continue;
    const stored = JSON.parse(JSON.stringify(saveOf('id', states[at])));
    const resumed = resume(v.parse(blocksSchema.save, stored).position);
    expect({ ...play(resumed, inputs.slice(at)), landing: null }).toEqual({
      ...states.at(-1),
      landing: null,
    });
  }
});

test.each([
  ['a short row', { stack: ['OO.'] }],
  ['a full row', { stack: ['OOOOOOOOOO'] }],
  ['a piece in the wall', { piece: { kind: 'O', x: 9, y: 0, turn: 0 } }],
  ['a piece in the stack', { stack: times(20, '.OOOOOOOOO') }],
  ['a fifth turn', { piece: { kind: 'O', x: 0, y: 0, turn: 4 } }],
  ['an unknown piece', { piece: { kind: 'Q', x: 0, y: 0, turn: 0 } }],
  ['an unknown mode', { mode: 'zen' }],
])('a save with %s is refused', (_, damage) => {
  const { id, position } = saveOf('id', newGame('marathon', 1));
  expect(v.is(blocksSchema.save, { id, position })).toBe(true);
  expect(v.is(blocksSchema.save, { id, position: { ...position, ...damage } })).toBe(false);
});

const { empty, add } = blocksSchema.summary;
const summaryOf = (results) => results.reduce((summary, result) => add(summary, result), empty);

test('the summary is valid, and the same in whatever order results come', () => {
  const results = SAMPLE.map(({ states }, index) => resultOf(`${index}`, states.at(-1), index));
  expect(results.every((result) => v.is(blocksSchema.result, result))).toBe(true);
  expect(v.is(blocksSchema.summary.schema, summaryOf(results))).toBe(true);
  fc.assert(
    fc.property(fc.shuffledSubarray(results, { minLength: results.length }), (shuffled) => {
      expect(summaryOf(shuffled)).toEqual(summaryOf(results));
    }),
  );
});

test('a best is a higher score, or in Sprint a faster finish', () => {
  const marathon = { mode: 'marathon', outcome: 'toppedOut', score: 900, lines: 5, time: 9000 };
  const sprint = { ...marathon, mode: 'sprint', outcome: 'cleared', lines: 40 };
  const failed = { ...sprint, outcome: 'toppedOut', time: 10 };
  const summary = summaryOf([marathon, sprint, failed]);
  expect(summary.sprint).toMatchObject({ games: 2, bestTime: 9000 });
  expect(summary.classic.games).toBe(0);
  const better = [
    { ...marathon, score: 901 },
    { ...marathon, score: 901, lines: 0 },
    { ...sprint, time: 8999 },
  ];
  expect(better.map((result) => isPersonalBest(summary, result))).toEqual([true, true, true]);
  expect([marathon, sprint, failed].some((result) => isPersonalBest(summary, result))).toBe(false);
});
