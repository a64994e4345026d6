import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { analyse } from '../../../../src/mines/coach/analysis';
import { commentOn, moveHeading } from '../../../../src/mines/coach/commentary';
import { review } from '../../../../src/mines/coach/review';
import { longPauses, VERDICTS } from '../../../../src/mines/coach/verdicts';
import { chordTargets, newGame, play, replay } from '../../../../src/mines/rules/game';
import { positionOf } from '../../../../src/mines/rules/visible';
import { cluesOf, countLayouts } from '../solver/oracle';
import { spoken } from './english';
import { CLASSIC, NO_GUESS, randomBoard, recordFrom, SAFE_FIRST_DIG } from './support';

function judgementsOf(record) {
  const all = [];
  review(record, (batch) => all.push(...batch));
  return all;
}

const textOf = (record, messages) => messages.map((each) => spoken(record.board, each)).join(' ');

function commentOnJudged(record, judgement) {
  const facts = { game: replay(record, judgement.move), judgement, isJudged: true };
  return textOf(record, commentOn(record.moves, judgement.move, facts));
}

/** The verdict on digging `cells`, straight from its definition. */
function verdictByCount(game, cells) {
  const position = positionOf(game);
  const { safe, mines } = countLayouts(position, cluesOf(position), true);
  if (cells.every((cell) => safe.includes(cell))) return 'proven';
  if (cells.some((cell) => mines.includes(cell))) return 'mistake';
  if (safe.length === 0) return 'forced';
  return cells.some((cell) => game.board.mines.includes(cell)) ? 'mistake' : 'lucky';
}

test('each verdict on careless play agrees with a brute-force count', () => {
  const seen = new Set();
  const property = fc.property(fc.noShrink(fc.nat()), (seed) => {
    const random = mulberry32(seed + 1);
    const record = {
      board: randomBoard(seed, 5, 4, 5),
      rules: { ...CLASSIC, lives: 3 },
      moves: [],
    };
    const expected = [];
    let game = newGame(record.board, record.rules);
    for (let move = 0; move < 40; move++) {
      const action = ['dig', 'flag', 'chord', 'chord'][randomBelow(random, 4)];
      const cell = randomBelow(random, 20);
      const next = play(game, { action, cell });
      if (action !== 'flag' && next.changed.length > 0) {
        const verdict = verdictByCount(game, action === 'dig' ? [cell] : chordTargets(game, cell));
        expected.push({ move, verdict, hit: next.lives < game.lives });
        seen.add(`${action} ${verdict}`);
      }
      record.moves.push({ action, cell, at: move });
      game = next;
    }
    expect(judgementsOf(record)).toMatchObject(expected);
  });
  fc.assert(property, { numRuns: 300 });
  expect(seen).toEqual(
    new Set(VERDICTS.flatMap((verdict) => [`dig ${verdict}`, `chord ${verdict}`])),
  );
});

test('a chord that went off points to the move that planted the wrong flag', () => {
  const moves = ['flag C1', 'flag C1', 'flag C1', 'flag A1', 'chord B2'];
  const record = recordFrom(['**.*', '....', '....'], [0, 2], moves);
  const [judgement] = judgementsOf(record);
  expect(judgement).toEqual({
    move: 4,
    verdict: 'mistake',
    cell: 1,
    risk: 1,
    hit: true,
    wrongFlag: { cell: 2, move: 2 },
  });
  expect(commentOnJudged(record, judgement)).toMatch(
    /^The flag at C1, planted at move 3, was wrong\./,
  );
});

test('a long game is reported in several batches, in order', () => {
  const board = randomBoard(1, 16, 16, 60);
  const safe = range(256).filter((cell) => !board.mines.includes(cell));
  const moves = safe.map((cell) => ({ action: 'dig', cell, at: 0 }));
  const batches = [];
  review({ board, rules: NO_GUESS, moves }, (batch) => batches.push(batch));
  const order = batches.flat().map(({ move }) => move);
  expect(batches.length).toBeGreaterThan(2);
  expect(order).toEqual([...new Set(order)].sort((a, b) => a - b));
});

test('a pause is long by the standard of the player', () => {
  const movesAt = (seconds) => seconds.map((second) => ({ at: second * 1000 }));
  expect([...longPauses(movesAt([0, 1, 2, 9, 10, 14]))]).toEqual([[3, 7000]]);
  expect([...longPauses(movesAt([0, 6, 12, 18, 48]))]).toEqual([[4, 30000]]);
  expect([...longPauses([])]).toEqual([]);
});

describe('a first dig', () => {
  const ROWS = ['**..', '.*..', '....'];

  test.each(['A1', 'A2'])(
    'at %s is safe by the rules, mine or no mine, and has no risk',
    (name) => {
      const record = recordFrom(ROWS, null, ['flag D3', `dig ${name}`], SAFE_FIRST_DIG);
      const [judgement] = judgementsOf(record);
      expect(judgement).toMatchObject({ move: 1, verdict: 'safe', risk: 0, hit: false });
      expect(commentOnJudged(record, judgement)).toBe(
        'Nothing can be proved yet, but the first dig is always safe.',
      );
    },
  );

  test('is a forced guess where the rules do not protect it', () => {
    expect(judgementsOf(recordFrom(ROWS, null, ['dig A1'], CLASSIC))).toMatchObject([
      { verdict: 'forced', risk: expect.closeTo(0.25), hit: true },
    ]);
  });

  test('that moves a mine leaves the next dig to be judged on the board that results', () => {
    const record = recordFrom(ROWS, null, ['dig A1'], SAFE_FIRST_DIG);
    const cell = replay(record).board.mines.find((mine) => !record.board.mines.includes(mine));
    record.moves.push({ action: 'dig', cell, at: 0 });
    expect(judgementsOf(record)[1]).toMatchObject({ cell, hit: true });
  });
});

test('every move has a heading and a comment, judged or not', () => {
  const moves = ['flag A1', 'flag A1', 'chord B2', 'hint C1', 'dig C1'];
  const record = recordFrom(['**.*', '....', '....'], [0, 2], moves);
  const comment = (index, facts = {}) => {
    const game = replay(record, index);
    const heading = index < moves.length ? [moveHeading(game, record.moves[index])] : [];
    const line = commentOn(record.moves, index, { game, isJudged: true, ...facts });
    return `${textOf(record, heading)} / ${textOf(record, line)}`;
  };
  expect(range(6).map((index) => comment(index))).toEqual([
    'Flag A1 / Only digs and chords are judged.',
    'Unmark A1 / Only digs and chords are judged.',
    'Chord B2 / This move opened nothing.',
    'Hint / Only digs and chords are judged.',
    'Dig C1 / This position is too tangled to judge.',
    ' / The last move came at 0:04.',
  ]);
  expect(comment(4, { isJudged: false })).toBe('Dig C1 / Judging…');
  const [judgement] = judgementsOf(record);
  const proof = analyse({ position: positionOf(replay(record, 4)), goals: [2] }).beats;
  expect(comment(4, { judgement, pause: 7000, proof })).toBe(
    'Dig C1 / You paused for 7 seconds. C1 was there to find. The numbers prove this move safe.',
  );
});
