import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { explain, explainProof } from '../../../../src/mines/coach/explain';
import { proofBeats } from '../../../../src/mines/coach/proofBeats';
import { LEVELS } from '../../../../src/mines/modes/levels';
import { levelBoard } from '../../../../src/mines/modes/seededBoards';
import { newGame } from '../../../../src/mines/rules/game';
import { BLANK, FLAG } from '../../../../src/mines/rules/position';
import { positionOf } from '../../../../src/mines/rules/visible';
import { findProof } from '../../../../src/mines/solver/hint/proof';
import { hardestStep } from '../../../../src/mines/solver/hint/step';
import { oddsOf } from '../../../../src/mines/solver/odds/odds';
import { cluesOf, countLayouts } from '../solver/oracle';
import { FIELD_KINDS, scatteredPosition, variedBoard } from '../solver/support';
import { checkBeats } from './beatChecks';
import { shown } from './english';
import { cellNamed, NO_GUESS, positionFrom, provenPlay, randomBoard } from './support';

const KINDS = [
  'reading',
  'conclusion',
  'supposition',
  'ghosts',
  'broken clue',
  'failed sum',
  'exact sum',
  'refuted',
];

const beatsOf = (position, goals = undefined) => proofBeats(explain(position, { goals }), goals);

describe('what each beat claims follows from what is on screen', () => {
  test('in the hints of games, with flags and without', () => {
    const seen = new Set();
    for (const seed of range(200)) {
      const game = provenPlay(randomBoard(seed, 6, 6, 9), { flagging: seed % 2 === 0 });
      for (const { position, proof } of game) {
        // Steps of one number are so many that a few games show them all.
        if (seed > 20 && proof.every(({ rule }) => rule === 'single')) continue;
        const beats = proofBeats(explainProof(position, proof));
        for (const kind of checkBeats(position, beats)) seen.add(kind);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(KINDS));
  });

  test.each([{ name: 'squares', features: [] }, ...FIELD_KINDS])(
    'in the proof of every certain cell, with $name',
    ({ features }) => {
      const seen = new Set();
      for (const random of range(70).map(mulberry32)) {
        const board = variedBoard(features, 6, 4, 0.35, random);
        const position = scatteredPosition(board, 0.55, 0.1, random);
        const { safe, mines } = oddsOf(position);
        for (const cell of [...safe, ...mines]) {
          const beats = beatsOf(position, [cell]);
          expect(beats.at(-1).picture[safe.includes(cell) ? 'safe' : 'mines']).toContain(cell);
          for (const kind of checkBeats(position, beats)) seen.add(kind);
        }
      }
      expect([...seen]).toEqual(expect.arrayContaining(KINDS));
    },
  );
});

describe('the easiest true reason', () => {
  test('on level 1, the mine at D3 is a run of easy steps', () => {
    const position = positionOf(newGame(levelBoard(LEVELS[0]), NO_GUESS));
    const goals = [cellNamed(position, 'D3')];
    expect(new Set(findProof(position, { goals }).map(({ rule }) => rule))).toEqual(
      new Set(['single']),
    );
    expect(beatsOf(position, goals).map(({ sentence }) => shown(sentence))).toEqual([
      'This 1 has only one cell left, so that is its mine.',
      'This 1 has all that it needs, so its other cells are safe.',
      'This 1 has only one cell left, so that is its mine.',
    ]);
  });

  /** By brute force: every mine that one number at a time can reach, with nothing dug. */
  function easyMinesIn(start) {
    const position = { ...start, cells: start.cells.slice() };
    const found = [];
    for (let isLearning = true; isLearning;) {
      isLearning = false;
      for (const clue of cluesOf(start)) {
        const { safe, mines } = countLayouts(position, [clue], false);
        for (const cell of safe) position.cells[cell] = BLANK;
        for (const cell of mines) position.cells[cell] = FLAG;
        found.push(...mines);
        isLearning ||= safe.length + mines.length > 0;
      }
    }
    return found;
  }

  test.each(range(10).map((index) => index + 1))(
    'in level %i, no mine that one number at a time finds needs more',
    (level) => {
      for (const { position } of provenPlay(levelBoard(LEVELS[level - 1]))) {
        for (const mine of easyMinesIn(position)) {
          expect(hardestStep(findProof(position, { goals: [mine] })).rule).toBe('single');
        }
      }
    },
  );

  test('a hint of single numbers begins at numbers that prove something as they stand', () => {
    let longer = 0;
    for (const level of LEVELS.slice(0, 5)) {
      for (const flagging of [true, false]) {
        for (const { position, proof } of provenPlay(levelBoard(level), { flagging })) {
          const [{ picture }] = proofBeats(explainProof(position, proof));
          expect(picture.safe ?? []).toEqual([]);
          expect(picture.clues).not.toEqual([]);
          for (const { id } of picture.clues)
            expect(countLayouts(position, [id], false).total).toBe(1);
          longer += Number(proof.length > 1);
        }
      }
    }
    expect(longer).toBeGreaterThan(50);
  });
});

test('mines that only lead up to a count are one beat, but each is told in full by name', () => {
  const [first, ...rest] = beatsOf(positionFrom(['1H1BB1HBB1HBH'], 3));
  expect(shown(first.sentence)).toBe(
    'These 3 are mines, since their numbers have no other cells left: flag them.',
  );
  expect(first.inFull).toHaveLength(3);
  expect(rest.map(({ sentence }) => sentence.id)).toEqual(['minesLeft', 'noMineLeft']);
});

test('known mines come off the numbers before a pattern is named', () => {
  const beats = beatsOf(positionFrom(['HHHHH', 'F222F', '11011'], 4));
  const needs = ({ picture }) => picture.clues.map((clue) => clue.needs).join('-');
  expect([shown(beats[0].sentence), needs(beats[0]), beats[0].picture.pattern]).toEqual([
    'Look at these numbers together, with the known mines taken off.',
    '1-2-1',
    undefined,
  ]);
  expect(shown(beats.at(-1).sentence)).toContain('(the 1-2-1 pattern)');
  expect([beats.at(-1).picture.pattern, needs(beats.at(-1))]).toEqual([[6, 7, 8], '1-2-1']);
});
