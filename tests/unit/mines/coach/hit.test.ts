import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32, randomBelow } from '../../../../src/lib/random';
import { explainHit } from '../../../../src/mines/coach/hit';
import { turnsOf } from '../../../../src/mines/coach/review';
import { LEVELS } from '../../../../src/mines/modes/levels';
import { levelBoard } from '../../../../src/mines/modes/seededBoards';
import { positionOf } from '../../../../src/mines/rules/visible';
import { cluesOf, countLayouts } from '../solver/oracle';
import { shown, spoken } from './english';
import { cellNamed, CLASSIC, NO_GUESS, randomBoard, recordFrom } from './support';

// Row 3 reads 2 2 2 1, so A2 and B2 are mines and C2 is safe.
const pair = (moves, rules = NO_GUESS) =>
  recordFrom(['...*', '**.*', '....', '....'], [0, 3], moves, rules);
// Row 3 reads 1 1 1 1 1, so C2 is safe by 1-1, and nothing is known of row 1.
const wall = (moves) => recordFrom(['*...*', '.*..*', '.....', '.....'], [0, 3], moves);

/** What is told of a record's last move. */
function told(record, isUnderWay = false) {
  const { game, judgement } = [...turnsOf(record)].at(-1);
  const beats = explainHit({ game, judgement, isUnderWay });
  return {
    pictures: beats.map(({ picture }) => picture),
    sentences: beats.map(({ sentence }) => spoken(record.board, sentence)),
    cell: (name) => cellNamed(record.board, name),
  };
}

test('a proven mine is pointed at, then proved, and only then is a safe cell shown', () => {
  const { pictures, sentences, cell } = told(pair(['dig B2']));
  expect(sentences[0]).toBe('B2 was a mine, and the numbers proved it.');
  expect(pictures[0]).toEqual({ move: cell('B2'), hit: cell('B2') });

  const turn = sentences.indexOf('But C2 was provably safe, and here is why.');
  expect(pictures[turn - 1].mines).toContain(cell('B2'));
  for (const picture of pictures.slice(0, turn)) {
    expect(picture.move).toBe(cell('B2'));
    expect(picture.safe ?? []).toEqual([]);
  }
  expect(pictures.at(-1).safe).toContain(cell('C2'));
});

test('the mines that have just been proved stay marked, and are not proved again', () => {
  const { pictures, sentences, cell } = told(pair(['dig B2']));
  const turn = sentences.indexOf('But C2 was provably safe, and here is why.');
  expect(pictures.length).toBeGreaterThan(turn + 1);
  for (const { knownMines, mines = [] } of pictures.slice(turn)) {
    expect(knownMines).toEqual([cell('A2'), cell('B2')]);
    expect(mines).toEqual([]);
  }
});

test('a needless risk gives its chance, and then what was safe', () => {
  const { pictures, sentences, cell } = told(wall(['dig B2']));
  expect(sentences.slice(0, 2)).toEqual([
    'Nothing proved that B2 was safe: its chance of a mine was 50%.',
    'But C2 was provably safe, and here is why.',
  ]);
  expect(pictures[0]).toEqual({ move: cell('B2'), hit: cell('B2') });
  for (const { around } of pictures.slice(1)) expect(around).toEqual([cell('C2')]);
  expect(pictures.at(-1).safe).toEqual([cell('C2')]);
});

test('a forced guess gives its chance, and then the best guess', () => {
  const { pictures, sentences } = told(recordFrom(['*.', '..', '..'], [0, 2], ['dig A1'], CLASSIC));
  expect(sentences).toEqual([
    'No cell was provably safe, and the chance of a mine in A1 was 50%.',
    'Nothing is provably safe, and A1 has the least chance of a mine: 50%.',
  ]);
  expect(pictures).toMatchObject([{ move: 0 }, { guess: 0 }]);
});

test('a chord starts with the mine that it opened, and then blames the flag', () => {
  const { pictures, sentences, cell } = told(pair(['flag C2', 'flag A2', 'chord B3']));
  expect(sentences.slice(0, 2)).toEqual([
    'B2 was a mine, and the numbers proved it.',
    'Your chord trusted the flag on C2, planted at move 1, which was wrong.',
  ]);
  expect(pictures[1]).toEqual({ hit: cell('B2'), around: [cell('C2')] });
  expect(pictures.at(-1).safe).toContain(cell('C2'));
});

test('in a game that goes on, a proven mine gives no safe cell away', () => {
  const record = pair(['dig B2'], { ...NO_GUESS, lives: 3 });
  const { pictures, sentences, cell } = told(record, true);
  expect(sentences).toEqual(told(record).sentences.slice(0, sentences.length));
  expect(pictures.at(-1).mines).toContain(cell('B2'));
  expect(pictures.flatMap(({ safe = [], around = [] }) => [...safe, ...around])).toEqual([]);
});

test('every hit of careless play starts with its cell, and marks only what a count bears out', () => {
  const openings = new Set();
  for (const seed of range(100)) {
    const random = mulberry32(seed + 1);
    const moves = range(40).map((at) => ({
      action: ['dig', 'flag', 'chord', 'chord'][randomBelow(random, 4)],
      cell: randomBelow(random, 20),
      at,
    }));
    const record = { board: randomBoard(seed, 5, 4, 5), rules: { ...CLASSIC, lives: 3 }, moves };
    for (const { game, judgement } of turnsOf(record)) {
      if (!judgement.hit) continue;
      const beats = explainHit({ game, judgement });
      const position = positionOf(game);
      const truth = countLayouts(position, cluesOf(position), true);
      expect(beats[0].picture).toEqual({ move: judgement.cell, hit: judgement.cell });
      expect(beats[0].sentence.cells).toEqual([judgement.cell]);
      for (const { sentence, picture } of beats) {
        const { mines = [], knownMines = [], safe = [], knownSafe = [] } = picture;
        expect(truth.mines).toEqual(expect.arrayContaining([...mines, ...knownMines]));
        expect(truth.safe).toEqual(expect.arrayContaining([...safe, ...knownSafe]));
        expect(shown(sentence).split(' ').length).toBeLessThanOrEqual(20);
      }
      const { safe = [], guess } = beats.at(-1).picture;
      expect(truth.safe.length > 0 ? safe[0] : guess).toBeDefined();
      openings.add(beats[0].sentence.id);
    }
  }
  expect(openings).toEqual(new Set(['hitProvenMine', 'hitNeedlessly', 'hitByForce']));
});

test('cells that the proof of the mine shows to be safe are not proved a second time', () => {
  const board = levelBoard(LEVELS[0]);
  const moves = [{ action: 'dig', cell: cellNamed(board, 'D3'), at: 0 }];
  const [{ game, judgement }] = turnsOf({ board, rules: CLASSIC, moves });
  const beats = explainHit({ game, judgement });
  expect(beats.slice(-2).map(({ sentence }) => shown(sentence))).toEqual([
    'This 1 has only one cell left, so that is its mine.',
    'The same steps showed that these cells were safe to dig instead.',
  ]);
  expect(beats.at(-1).picture.safe).toEqual(beats[2].picture.safe);
});
