import fc from 'fast-check';
import { range } from '../../../../src/lib/numbers';
import { ACTIONS } from '../../../../src/mines/rules/move';
import { variedBoards } from '../solver/support';

export const ONE_LIFE = { lives: 1, noGuess: false, winByFlags: false };

/** Small boards with any moves at all, legal or not. */
export const records = fc
  .record({ width: fc.integer({ min: 1, max: 8 }), height: fc.integer({ min: 1, max: 8 }) })
  .chain((size) => {
    const cells = range(size.width * size.height);
    const cell = fc.constantFrom(...cells);
    return fc
      .record({
        mines: fc.subarray(cells, { maxLength: Math.ceil(cells.length / 4) }),
        start: fc.option(cell),
        lives: fc.integer({ min: 1, max: 3 }),
        winByFlags: fc.boolean(),
        moves: fc.array(fc.record({ action: fc.constantFrom(...ACTIONS), cell }), {
          maxLength: 60,
          size: 'max',
        }),
      })
      .map(({ mines, start, lives, winByFlags, moves }) => ({
        board: { ...size, mines, start: mines.includes(start) ? null : start },
        rules: { lives, winByFlags, noGuess: false },
        moves: moves.map((move, index) => ({ ...move, at: index * 100 })),
      }));
  });

/** The same on boards with any of hexagons, holes, blank cells and totals. */
export const variedRecords = fc.tuple(records, variedBoards()).map(([{ rules, moves }, board]) => ({
  board,
  rules,
  moves: moves.map((move) => ({ ...move, cell: move.cell % (board.width * board.height) })),
}));
