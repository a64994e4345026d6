import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { hintFor } from '../../../../src/mines/coach/hint';
import { LESSONS } from '../../../../src/mines/coach/lessonTable';
import { freeBoard } from '../../../../src/mines/modes/freeBoards';
import { replay } from '../../../../src/mines/rules/game';
import { GRADES } from '../../../../src/mines/rules/grade';
import { cellName } from '../../../../src/mines/rules/field';
import { gradeOf } from '../../../../src/mines/solver/grade';
import { markByCell } from '../../../../src/mines/ui/board/marks';
import { spoken, textOfBeats } from './english';
import { CLASSIC, NO_GUESS, randomBoard, recordFrom, SAFE_FIRST_DIG } from './support';

/** A hint in words: all of its sentences, its offer, and moves such as "dig C1". */
function hintOn(record, options = {}) {
  const { beats, moves, offer } = hintFor({ game: replay(record), near: null, ...options });
  return {
    beats,
    text: textOfBeats(record.board, beats),
    offer: spoken(record.board, offer),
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
      const { beats, moves } = hintFor({
        game: replay(record),
        near: record.moves.at(-1)?.cell ?? null,
      });
      for (const { lesson, picture } of beats)
        expect([lessons.includes(lesson), picture.guess]).toEqual([true, undefined]);
      record.moves.push(...moves);
    }
    expect(replay(record).status).toBe('won');
  }
});

describe('on a no-guess board', () => {
  test('a hint begins at the way in, and only its last beat has the safe cell', () => {
    const { beats, moves, offer } = hintOn(recordFrom(...WALL));
    expect(beats).toMatchObject([
      { picture: { clues: [{ id: 4 }], safe: [], mines: [0, 1] } },
      { picture: { clues: [{ id: 5, needs: 0 }], safe: [2], mines: [], knownMines: [0, 1] } },
    ]);
    expect(moves).toEqual(['flag A1', 'flag B1', 'dig C1']);
    expect(offer).toBe('Flag, then dig C1');
  });

  test('correct flags count as known', () => {
    const { beats, moves } = hintOn(recordFrom(...WALL, ['flag A1', 'flag B1']));
    expect([beats.length, moves]).toEqual([2, ['dig C1']]);
  });

  test('so do mines that went off', () => {
    const record = recordFrom(...WALL, ['dig A1', 'dig B1'], { ...NO_GUESS, lives: 3 });
    expect(hintOn(record).moves).toEqual(['dig C1']);
  });

  test('a wrong flag is pointed out first, with its proof', () => {
    const { text, moves } = hintOn(recordFrom(...WALL, ['flag C1']));
    expect(text).toMatch(/^The flag on C1 is wrong,.*so its other cell \(C1\) is safe\.$/);
    expect(moves).toEqual(['flag C1', 'dig C1']);
  });

  test('a wrong flag that nothing disproves yet is only taken off', () => {
    const record = recordFrom(['*...', ...WALL[0]], [0, 3], ['flag B1']);
    const { text, moves } = hintOn(record);
    expect(text).toBe('The flag on B1 is wrong: nothing proves a mine there, so take it off.');
    expect(moves).toEqual(['flag B1']);
  });

  test('a question mark comes off before the dig, and gives way to a flag', () => {
    const record = recordFrom(...WALL, ['question C1', 'question A1']);
    expect(hintOn(record).moves).toEqual(['flag A1', 'flag B1', 'question C1', 'dig C1']);
  });

  test('the shared cells of two numbers are marked', () => {
    const { beats } = hintOn(recordFrom(['.*..*', '.....', '.....'], [0, 2]));
    expect(beats.at(-1).lesson).toBe('1-1');
    const marks = markByCell(beats.at(-1).picture, 15);
    expect([0, 1, 2].map((cell) => marks.get(cell))).toEqual(['shared', 'shared', 'safe']);
  });
});

describe('under classic rules', () => {
  test('a flag that cannot be proved changes nothing, whether it is right or wrong', () => {
    const hints = [[], ['flag A1'], ['flag B1']].map((moves) =>
      hintOn(recordFrom(...TOSS_UP, moves, CLASSIC)),
    );
    expect(new Set(hints.map(({ text }) => text))).toEqual(
      new Set(['Nothing is provably safe, and A1 has the least chance of a mine: 50%.']),
    );
  });

  test('a flag that can be proved is trusted, and one that can be disproved is pointed out', () => {
    expect(hintOn(recordFrom(...WALL, ['flag A1', 'flag B1'], CLASSIC)).beats).toHaveLength(2);
    expect(hintOn(recordFrom(...WALL, ['flag C1'], CLASSIC)).text).toMatch(
      /^The flag on C1 is wrong/,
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
    const { text, offer, beats } = hintOn(record, { near: 14 });
    expect(text).toContain('C3 has the least chance of a mine: 13%.');
    expect([offer, beats[0].picture]).toEqual(['Risk C3', { guess: 12 }]);
  });

  test('on a blank field the first dig is safe only if the rules make it so', () => {
    const record = recordFrom(['*..', '...', '...'], null, [], CLASSIC);
    expect(hintOn({ ...record, rules: SAFE_FIRST_DIG })).toMatchObject({ offer: 'Dig B2' });
    expect(hintOn(record).text).toContain('chance of a mine: 11%');
  });

  test('the first dig that is offered is never a hole', () => {
    const record = recordFrom(['*..', '.#.', '...'], null, [], SAFE_FIRST_DIG);
    expect(hintOn(record).moves).toEqual(['dig B1']);
  });
});
