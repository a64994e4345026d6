import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pushed, stateOf, takenBack } from '../../../../src/tiles/rules/game';
import { restOf } from '../../../../src/tiles/rules/plan';
import { afterPush, cellsPushed, solvedPosition } from '../../../../src/tiles/rules/position';
import { anyPosition } from '../support';

const play = (start, cells) =>
  cells.reduce(
    (game, cell) =>
      cellsPushed(stateOf(game).position, cell).length > 0 ? pushed(game, { cell, at: 0 }) : game,
    { start, pushes: [], undone: [] },
  );

test('each tile moved counts one move', () => {
  const game = play(solvedPosition(4), [12, 8]);
  expect([0, 1, 2].map((count) => stateOf(game, count).moves)).toEqual([0, 3, 4]);
});

test('Undo goes back to the start, and Redo returns', () => {
  fc.assert(
    fc.property(anyPosition, fc.array(fc.nat(24), { size: 'medium' }), (start, cells) => {
      const game = play(start, cells);
      let current = game;
      for (let count = 0; count <= game.pushes.length; count++) current = takenBack(current);
      expect(stateOf(current)).toEqual({ position: start, moves: 0 });
      while (current.undone.length > 0) {
        current = pushed(current, { cell: current.undone.at(-1), at: 0 });
      }
      expect(current).toEqual(game);
    }),
  );
});

test('a different move leaves nothing to redo', () => {
  const game = takenBack(takenBack(play(solvedPosition(3), [7, 4])));
  expect(pushed(game, { cell: 5, at: 0 }).undone).toEqual([]);
});

test('a plan is taken up from any position on its way, and from no other', () => {
  const start = [1, 2, 3, 0, 5, 6, 4, 7, 8];
  const plan = { start, route: [6, 7, 8], shortest: true };
  expect(restOf(plan, start)).toEqual(plan);
  expect(restOf(plan, afterPush(start, 6)).route).toEqual([7, 8]);
  expect(restOf(plan, afterPush(start, 0))).toBeNull();
  expect(restOf(plan, solvedPosition(3))).toBeNull();
});
