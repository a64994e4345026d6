import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { newGame, play, replay } from '../../../../src/mines/rules/game';
import { cellName, columnName, neighbours } from '../../../../src/mines/rules/field';
import { BLANK, FLAG } from '../../../../src/mines/rules/position';
import { facesOf, facesOfPosition, positionOf } from '../../../../src/mines/rules/visible';
import { bbbvPartsOf } from '../../../../src/mines/rules/bbbv';
import { coveredPosition, shownAt, touching } from '../solver/oracle';
import { ONE_LIFE, records, variedRecords } from './arbitraryGames';

const anyRecords = fc.oneof(records, variedRecords);

/** Checks something of every move of many games. */
function forEveryMove(check) {
  fc.assert(
    fc.property(anyRecords, ({ board, rules, moves }) => {
      moves.reduce(
        (before, move) => {
          const after = play(before, move);
          check(before, move, after);
          return after;
        },
        newGame(board, rules),
      );
    }),
    { numRuns: 200 },
  );
}

const cellsWith = (game, ...covers) =>
  game.covers.flatMap((cover, cell) => (covers.includes(cover) ? [cell] : []));

describe('every move', () => {
  test('lists exactly the cells that it changed, and keeps the counts true', () => {
    forEveryMove((before, _, after) => {
      const differing = after.covers.flatMap((cover, cell) =>
        cover === before.covers[cell] ? [] : [cell],
      );
      expect(after.changed.toSorted((a, b) => a - b)).toEqual(differing);
      expect(after.marked).toBe(cellsWith(after, 'flag', 'blown').length);
      expect(after.safeLeft).toBe(
        after.covers.length - after.board.mines.length - cellsWith(after, 'open', 'hole').length,
      );
    });
  });

  test('opens only hidden safe cells, and never closes one', () => {
    forEveryMove((before, _, after) => {
      for (const cell of after.changed) {
        expect(['open', 'blown', 'hole']).not.toContain(before.covers[cell]);
        if (!['open', 'blown'].includes(after.covers[cell])) continue;
        expect(before.covers[cell]).toBe('hidden');
        expect(after.covers[cell] === 'blown').toBe(after.board.mines.includes(cell));
      }
    });
  });

  test('floods until no cell that it opened empty has a hidden neighbour', () => {
    forEveryMove((_, __, after) => {
      const empties = after.changed.filter(
        (cell) => after.covers[cell] === 'open' && after.numbers[cell] === 0,
      );
      const around = empties.flatMap((cell) => neighbours(after.board, cell));
      expect(around.filter((cell) => after.covers[cell] === 'hidden')).toEqual([]);
    });
  });

  test('costs one life if it sets off any mines, and none otherwise', () => {
    forEveryMove((before, _, after) => {
      const hit = cellsWith(after, 'blown').length > cellsWith(before, 'blown').length;
      expect(before.lives - after.lives).toBe(Number(hit));
      expect(after.status === 'lost').toBe(after.lives === 0);
    });
  });

  test('changes nothing once the game is over', () => {
    forEveryMove((before, _, after) => {
      if (before.status !== 'playing') expect(after).toEqual({ ...before, changed: [] });
    });
  });

  test('chords only a number with just that many flags', () => {
    forEveryMove((before, { action, cell }, after) => {
      if (action !== 'chord' || before.status !== 'playing') return;
      const around = neighbours(before.board, cell);
      const marks = around.filter((next) => cellsWith(before, 'flag', 'blown').includes(next));
      if (before.covers[cell] === 'open' && marks.length === before.numbers[cell]) {
        expect(around.map((next) => after.covers[next])).not.toContain('hidden');
      } else expect(after.changed).toEqual([]);
    });
  });

  test('opens no cell by a dig but the one dug, and those that touch a 0 that it opened', () => {
    forEveryMove((_, { action, cell }, { board, changed }) => {
      if (action !== 'dig') return;
      const zeros = changed.filter((at) => !board.mines.includes(at) && shownAt(board, at) === 0);
      const reach = [cell, ...zeros.flatMap((zero) => touching(board, zero))];
      expect(changed.filter((at) => !reach.includes(at))).toEqual([]);
    });
  });

  test('leaves in sight the field, its totals, the open cells and the mines that went off', () => {
    forEveryMove((_, __, after) => {
      const expected = coveredPosition(after.board);
      const open = cellsWith(after, 'open');
      for (const cell of open) expected.cells[cell] = shownAt(after.board, cell);
      for (const cell of cellsWith(after, 'blown')) expected.cells[cell] = FLAG;
      expect(positionOf(after)).toEqual(expected);

      const seen = [...open, ...cellsWith(after, 'hole')];
      const faces = seen.map((cell) => {
        if (!open.includes(cell)) return 'hole';
        return expected.cells[cell] === BLANK ? 'blank' : expected.cells[cell];
      });
      for (const all of [facesOf(after), facesOfPosition(expected)]) {
        expect(seen.map((cell) => all[cell])).toEqual(faces);
      }
    });
  });

  test('shows nothing of a hidden cell while the game is on', () => {
    forEveryMove((_, __, after) => {
      if (after.status !== 'playing') return;
      const faces = facesOf(after);
      for (const cell of cellsWith(after, 'hidden', 'flag', 'question')) {
        expect(faces[cell]).toBe(after.covers[cell]);
      }
    });
  });
});

test('a board is cleared in exactly its 3BV of digs', () => {
  fc.assert(
    fc.property(anyRecords, ({ board: laidOut }) => {
      const board = { ...laidOut, start: null };
      const { openings, loneNumbers, bbbv } = bbbvPartsOf(board);
      const moves = [...openings.map(([cell]) => cell), ...loneNumbers].map((cell) => ({
        action: 'dig',
        cell,
        at: 0,
      }));
      const record = { board, rules: ONE_LIFE, moves };
      expect(replay(record, bbbv).status).toBe('won');
      if (bbbv > 0) expect(replay(record, bbbv - 1).status).toBe('playing');
    }),
  );
});

describe('on a small board', () => {
  const board = boardFromRows(['*.*', '...', '...', '*..'], [1, 1]);
  const after = (rules, ...moves) =>
    replay({
      board,
      rules: { ...ONE_LIFE, ...rules },
      moves: moves.map(([action, cell]) => ({ action, cell })),
    });

  test('a chord that sets off two mines costs one life, and both count as found', () => {
    const game = after({ lives: 3 }, ['flag', 1], ['flag', 3], ['chord', 4]);
    expect(game).toMatchObject({ lives: 2, marked: 4, status: 'playing' });
  });

  test('the last life shows every mine and crosses the wrong flags', () => {
    const faces = facesOf(after({}, ['flag', 0], ['flag', 1], ['dig', 2]));
    expect([faces[0], faces[1], faces[2], faces[9]]).toEqual([
      'flag',
      'wrong flag',
      'blown',
      'mine',
    ]);
  });

  test('a question is no flag, and a flag replaces it', () => {
    expect(after({}, ['flag', 0], ['question', 2], ['chord', 4]).changed).toEqual([]);
    expect(after({}, ['question', 2], ['flag', 2]).covers[2]).toBe('flag');
  });

  test('flags win only when the rule is on, and with no flag to spare', () => {
    const flags = [0, 2, 9].map((cell) => ['flag', cell]);
    expect(after({}, ...flags).status).toBe('playing');
    expect(after({ winByFlags: true }, ...flags).status).toBe('won');
    expect(after({ winByFlags: true }, ['flag', 1], ...flags).status).toBe('playing');
    expect(after({ winByFlags: true }, ['flag', 1], ...flags, ['flag', 1]).status).toBe('won');
  });
});

test('cells are named as they are shown', () => {
  expect([0, 25, 26, 99].map(columnName)).toEqual(['A', 'Z', 'AA', 'CV']);
  expect(cellName({ width: 5, height: 3 }, 9)).toBe('E2');
  expect(cellName({ width: 5, height: 3 }, 9, true)).toBe('B5');
});
