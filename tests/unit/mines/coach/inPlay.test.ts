import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { guideBeats, knowsTheGame } from '../../../../src/mines/coach/guide';
import { ideaOf, lostLifeIn, patternFound } from '../../../../src/mines/coach/inPlay';
import { positionWithFlags } from '../../../../src/mines/coach/exercise';
import { LEVELS, TIERS } from '../../../../src/mines/modes/levels';
import { levelBoard } from '../../../../src/mines/modes/seededBoards';
import { rowsOf } from '../../../../src/mines/rules/board';
import { cellName, coordinates } from '../../../../src/mines/rules/field';
import { play, replay } from '../../../../src/mines/rules/game';
import { positionOf } from '../../../../src/mines/rules/visible';
import { findProof } from '../../../../src/mines/solver/hint/proof';
import { oddsOf } from '../../../../src/mines/solver/odds/odds';
import { checkBeats, checkWords } from './beatChecks';
import { shown, textOfBeats } from './english';
import { cellNamed, NO_GUESS, recordFrom } from './support';

const FIRST = levelBoard(LEVELS[0]);
const levelOne = (...moves) =>
  recordFrom(rowsOf(FIRST), coordinates(FIRST, FIRST.start), moves, { ...NO_GUESS, lives: 3 });

describe('the guide to a first game', () => {
  const TOUCH = { flag: 'hold', chord: 'tap' };
  const guideTo = (record) => guideBeats(replay(record), TOUCH);

  test('points at a number, its eight neighbours, the mine, a hold and then a chord', () => {
    const beats = [...guideTo(levelOne()), ...guideTo(levelOne('flag A5'))];
    expect(beats.map(({ sentence }) => shown(sentence))).toEqual([
      'This 1 says that one mine is touching it.',
      'The mine is in one of the eight cells around it.',
      'Only one of them is still hidden, so it must be the mine.',
      'Hold your finger on this cell to plant a flag.',
      'This 1 has all that it needs, so tap it to dig the rest around it.',
    ]);
    const gestures = beats.flatMap(({ picture }) => picture.gesture ?? []);
    expect(gestures.map(({ kind, cell }) => `${kind} ${cellName(FIRST, cell)}`)).toEqual([
      'hold A5',
      'tap B4',
    ]);
    for (const beat of beats) checkWords(FIRST, beat);
  });

  test('after any moves at all, it points only at what is proved', () => {
    const seen = new Set();
    for (const random of range(200).map(mulberry32)) {
      let game = replay(levelOne());
      for (let moves = 0; moves < 12 && game.status === 'playing'; moves++) {
        const { gesture } = guideBeats(game, TOUCH).at(-1).picture;
        const { probabilities } = oddsOf(positionOf(game));
        seen.add(gesture?.kind);
        if (gesture?.kind === 'hold') expect(probabilities[gesture.cell]).toBe(1);
        if (gesture?.kind === 'tap') {
          const { changed } = play(game, { action: 'chord', cell: gesture.cell });
          expect(probabilities[changed[0]]).toBe(0);
          expect(changed.filter((cell) => FIRST.mines.includes(cell))).toEqual([]);
        }
        game = play(game, {
          action: random() < 0.7 ? 'flag' : 'dig',
          cell: randomBelow(random, 64),
        });
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['hold', 'tap']));
  });

  test.each([
    [true, 'a chord', ['flag A5', 'chord B4']],
    [true, 'four moves that a number proves', ['flag A5', 'dig A4', 'dig C3', 'dig A3']],
    [false, 'a flag', ['flag A5']],
    [false, 'one flag planted again and again', range(9).map(() => 'flag A5')],
    [false, 'lucky digs', ['dig H8', 'dig H7', 'dig G1', 'dig H2', 'dig G7']],
    [false, 'a chord that opens nothing', ['chord B4']],
  ])('it is %s that a player knows the game after %s', (knows, _, moves) => {
    expect(knowsTheGame(levelOne(...moves))).toBe(knows);
  });
});

describe('a lost life', () => {
  test('on a provable mine gets the proof of that, and gives no safe cell away', () => {
    const { game, beats } = lostLifeIn(levelOne('dig A5'));
    expect(game.covers[cellNamed(FIRST, 'A5')]).toBe('hidden');
    expect(textOfBeats(FIRST, beats)).toMatch(/^A5 was a mine.*\(A5\) is a mine\.$/);
  });

  test('is the latest one', () => {
    const { game, beats } = lostLifeIn(levelOne('dig A5', 'dig D3'));
    expect([game.lives, beats[0].sentence.cells]).toEqual([2, [cellNamed(FIRST, 'D3')]]);
  });
});

test.each(TIERS.slice(1))(
  'the idea of $name.message is a few beats of its grade',
  ({ newIdea }) => {
    const { game, beats } = ideaOf(newIdea);
    const position = positionWithFlags(game);
    expect(findProof(position).map(({ rule }) => rule)).toEqual([newIdea]);
    expect(checkBeats(position, beats).length).toBeLessThanOrEqual(7);
  },
);

test.each([
  ['dig C2', '1-1'],
  ['flag C2', undefined],
  ['dig A2', undefined],
  ['dig A1', undefined],
])('along a wall of 1s, %s finds the pattern %s', (move, pattern) => {
  const record = recordFrom(['..*.....', '.*..*..*', '........', '........'], [0, 3], [move]);
  expect(patternFound({ game: replay(record, 0), move: record.moves[0] })).toBe(pattern);
});

test('a cell that one number proves is no pattern', () => {
  const record = levelOne('dig A4');
  expect(patternFound({ game: replay(record, 0), move: record.moves[0] })).toBeUndefined();
});
