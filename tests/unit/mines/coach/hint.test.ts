import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { hintFor } from '../../../../src/mines/coach/hint';
import { LESSONS } from '../../../../src/mines/coach/lessonTable';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { replay } from '../../../../src/mines/rules/game';
import { GRADES } from '../../../../src/mines/rules/grade';
import { cellName } from '../../../../src/mines/rules/field';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { inEnglish, textOfPages } from './english';
import { CLASSIC, NO_GUESS, randomBoard, recordFrom, SAFE_FIRST_DIG } from './support';

/** A hint in words: all of its lines, its offer, and moves such as "dig C1". */
function hintOn(record, options = {}) {
  const { pages, moves, offer } = hintFor({ game: replay(record), near: null, ...options });
  return {
    pages,
    text: textOfPages(record.board, pages),
    offer: inEnglish(record.board, [[offer]])[0],
    moves: moves.map(({ action, cell }) => `${action} ${cellName(record.board, cell)}`),
  };
}

// Row 2 reads 2 2 2 1.
const WALL = [
  ['**.*', '....', '....'],
  [0, 2],
] as const;
// Row 2 reads 1 1: a true toss-up.
const TOSS_UP = [
  ['*.', '..', '..'],
  [0, 2],
] as const;

test.each(GRADES)('hints alone clear boards of grade %s', (grade) => {
  const lessons = LESSONS.map(({ id }) => id);
  for (const seed of range(4)) {
    const board = freeBoard({ shape: { width: 12, height: 10, mineCount: 24 }, seed, grade });
    expect(gradeOf(board)).toBe(grade);
    const record = { board, rules: NO_GUESS, moves: [] };
    while (replay(record).status === 'playing') {
      const { pages, moves } = hintFor({
        game: replay(record),
        near: record.moves.at(-1)?.cell ?? null,
      });
      for (const { lesson, guess } of pages)
        expect([lessons.includes(lesson), guess]).toEqual([true, undefined]);
      record.moves.push(...moves);
    }
    expect(replay(record).status).toBe('won');
  }
});

describe('on a no-guess board', () => {
  test('a hint says where to look, without the answer, and then gives each step', () => {
    const { pages, moves, offer } = hintOn(recordFrom(...WALL));
    expect(pages).toMatchObject([
      { clues: [5], safe: [], mines: [] },
      { clues: [4], safe: [], mines: [0, 1] },
      { clues: [5], safe: [2], mines: [], known: [0, 1] },
    ]);
    expect(moves).toEqual(['flag A1', 'flag B1', 'dig C1']);
    expect(offer).toBe('Flag, then dig C1');
  });

  test('correct flags count as known', () => {
    const { pages, moves } = hintOn(recordFrom(...WALL, ['flag A1', 'flag B1']));
    expect([pages.length, moves]).toEqual([2, ['dig C1']]);
  });

  test('so do mines that went off', () => {
    const record = recordFrom(...WALL, ['dig A1', 'dig B1'], { ...NO_GUESS, lives: 3 });
    expect(hintOn(record).moves).toEqual(['dig C1']);
  });

  test('a wrong flag is pointed out first, with its proof', () => {
    const { text, moves } = hintOn(recordFrom(...WALL, ['flag C1']));
    expect(text).toMatch(/^The flag at C1 is wrong\..*so C1 is safe\.$/);
    expect(moves).toEqual(['flag C1', 'dig C1']);
  });

  test('a wrong flag that nothing disproves yet is only taken off', () => {
    const record = recordFrom(['*...', ...WALL[0]], [0, 3], ['flag B1']);
    const { text, moves } = hintOn(record);
    expect(text).toBe('The flag at B1 is wrong. Nothing proves a mine there, so take it off.');
    expect(moves).toEqual(['flag B1']);
  });

  test('a question mark comes off before the dig, and gives way to a flag', () => {
    const record = recordFrom(...WALL, ['question C1', 'question A1']);
    expect(hintOn(record).moves).toEqual(['flag A1', 'flag B1', 'question C1', 'dig C1']);
  });

  test('the shared cells of two numbers are marked', () => {
    const { pages } = hintOn(recordFrom(['.*..*', '.....', '.....'], [0, 2]));
    expect(pages.at(-1)).toMatchObject({ shared: [0, 1], safe: [2], lesson: '1-1' });
  });
});

describe('under classic rules', () => {
  test('a flag that cannot be proved changes nothing, whether it is right or wrong', () => {
    const hints = [[], ['flag A1'], ['flag B1']].map((moves) =>
      hintOn(recordFrom(...TOSS_UP, moves, CLASSIC)),
    );
    expect(new Set(hints.map(({ text }) => text))).toEqual(
      new Set([
        'No cell is provably safe, so it takes a guess. Nowhere is safer than A1: its chance of a mine is 50%.',
      ]),
    );
  });

  test('a flag that can be proved is trusted, and one that can be disproved is pointed out', () => {
    expect(hintOn(recordFrom(...WALL, ['flag A1', 'flag B1'], CLASSIC)).pages).toHaveLength(2);
    expect(hintOn(recordFrom(...WALL, ['flag C1'], CLASSIC)).text).toMatch(
      /^The flag at C1 is wrong/,
    );
  });

  test('two boards that look the same get the same hint', () => {
    for (const seed of range(60)) {
      const board = randomBoard(seed, 6, 6, 8);
      const moves = [{ action: 'flag', cell: seed % 36, at: 0 }];
      const game = replay({ board, rules: CLASSIC, moves });
      const isInland = (cell) =>
        game.covers.every(
          (cover, open) =>
            cover !== 'open' ||
            Math.abs((open % 6) - (cell % 6)) > 1 ||
            Math.abs(Math.floor(open / 6) - Math.floor(cell / 6)) > 1,
        );
      const inland = range(36).filter(isInland);
      const swapped = (cell) => (isInland(cell) ? inland.at(-1 - inland.indexOf(cell)) : cell);
      const twin = { ...board, mines: board.mines.map(swapped) };
      if (game.status !== 'playing') continue;
      const [one, other] = [board, twin].map((board) => hintOn({ board, rules: CLASSIC, moves }));
      expect(one).toEqual(other);
    }
  });

  test('the safest cell is offered as a guess', () => {
    const record = recordFrom(['*..**', '....*', '...*.'], [1, 1], [], CLASSIC);
    const { text, offer, pages } = hintOn(record, { near: 14 });
    expect(text).toContain('Nowhere is safer than C3: its chance of a mine is 13%.');
    expect([offer, pages[0].guess, pages[0].safe]).toEqual(['Risk C3', 12, []]);
  });

  test('on a blank field the first dig is safe only if the rules make it so', () => {
    const record = recordFrom(['*..', '...', '...'], null, [], CLASSIC);
    expect(hintOn({ ...record, rules: SAFE_FIRST_DIG })).toMatchObject({ offer: 'Dig B2' });
    expect(hintOn(record).text).toContain('its chance of a mine is 11%');
  });

  test('the first dig that is offered is never a hole', () => {
    const record = recordFrom(['*..', '.#.', '...'], null, [], SAFE_FIRST_DIG);
    expect(hintOn(record).moves).toEqual(['dig B1']);
  });
});
