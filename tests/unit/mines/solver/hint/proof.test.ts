import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../../src/lib/numbers';
import { mulberry32 } from '../../../../../src/lib/random';
import { MINE, numbersOf } from '../../../../../src/mines/rules/board';
import { GRADES } from '../../../../../src/mines/rules/grade';
import { BLANK, FLAG, HIDDEN } from '../../../../../src/mines/rules/position';
import { withMines } from '../../../../../src/mines/solver/hint/remainingClues';
import { findProof, gradeToSettle } from '../../../../../src/mines/solver/hint/proof';
import { hardestStep } from '../../../../../src/mines/solver/hint/step';
import { cellNamed, positionFrom, provenPlay, randomBoard } from '../../coach/support';
import { readReference } from '../../../../support/reference';
import { referenceTest } from '../../../referenceTest';
import { cluesOf, countLayouts, touching } from '../oracle';
import { FIELD_KINDS, scatteredPosition, variedBoard, variedPositions } from '../support';

const hiddenBy = (position, clue) =>
  (position.totals?.[clue - position.cells.length]?.cells ?? touching(position, clue)).filter(
    (cell) => position.cells[cell] === HIDDEN,
  );

/** By brute force: whether `clues` settle all that a step claims. */
function follows(position, { rule, safe, mines }, clues, withCount = rule === 'count') {
  const settled = countLayouts(position, clues, withCount);
  return (
    safe.every((cell) => settled.safe.includes(cell)) &&
    mines.every((cell) => settled.mines.includes(cell))
  );
}

function isNested(position, clues) {
  const [small, large] = clues
    .map((clue) => hiddenBy(position, clue))
    .sort((a, b) => a.length - b.length);
  return small.every((cell) => large.includes(cell));
}

/** Each step with the position that it starts from. */
function* stages(position, steps) {
  for (const step of steps) {
    yield [position, step];
    position = withMines(position, step.mines);
    for (const cell of step.safe) position.cells[cell] = BLANK;
  }
}

/** By brute force: the lowest grade whose steps, settling mines on the way, reach a safe cell. */
function lowestGrade(start) {
  const clues = cluesOf(start).filter((clue) => hiddenBy(start, clue).length > 0);
  const pairs = clues.flatMap((a) => clues.filter((b) => a < b).map((b) => [a, b]));
  let position = start;
  for (const grade of GRADES) {
    for (let learning = true; learning;) {
      const nested = pairs.filter((pair) => isNested(position, pair));
      const sets = { single: [], subset: nested, overlap: pairs }[grade] ?? [clues];
      const all = [...clues.map((clue) => [clue]), ...sets].map((set) =>
        countLayouts(position, set, grade === 'count' && set === clues),
      );
      if (all.some(({ safe }) => safe.length > 0)) return grade;
      const mines = all.flatMap(({ mines }) => mines);
      position = withMines(position, mines);
      learning = mines.length > 0;
    }
  }
  return null;
}

function expectSoundAndMinimal(start, proof) {
  for (const [position, step] of stages(start, proof)) {
    const { rule, clues, safe, mines } = step;
    expect([...safe, ...mines].map((cell) => position.cells[cell])).toContain(HIDDEN);
    expect(follows(position, step, clues)).toBe(true);
    for (const spare of clues) {
      expect(
        follows(
          position,
          step,
          clues.filter((clue) => clue !== spare),
        ),
      ).toBe(false);
    }
    if (rule === 'count') expect(follows(position, step, clues, false)).toBe(false);
    if (rule === 'single') expect(clues).toHaveLength(1);
    if (rule === 'subset' || rule === 'overlap') {
      expect(clues).toHaveLength(2);
      expect(isNested(position, clues)).toBe(rule === 'subset');
    }
  }
}

/** Without any one of its earlier steps, a proof fails or needs a harder grade. */
function expectEveryStepNeeded(start, proof) {
  const isSubsetProof = hardestStep(proof).rule === 'subset';
  for (const spare of proof.slice(0, -1)) {
    const rest = proof.filter((step) => step !== spare);
    let position = start;
    const holds = rest.every((step) => {
      const isHarder = isSubsetProof && step.rule === 'subset' && !isNested(position, step.clues);
      if (isHarder || !follows(position, step, step.clues)) return false;
      position = withMines(position, step.mines);
      return true;
    });
    expect(holds).toBe(false);
  }
}

/** Any safe cells open and any mines flagged: odder positions than play ever reaches. */
const scattered = fc.noShrink(fc.nat()).map((seed) => {
  const random = mulberry32(seed);
  const board = randomBoard(seed, 5, 4, 3 + (seed % 5));
  const openShare = 0.2 + random() * 0.4;
  const cells = Int8Array.from(numbersOf(board), (number) => {
    if (number === MINE) return random() < 0.2 ? FLAG : HIDDEN;
    return number > 0 && random() < openShare ? number : HIDDEN;
  });
  return { width: 5, height: 4, mineCount: board.mines.length, cells };
});

describe('against a brute-force count', () => {
  function check(position, proof, seen) {
    const grade = proof.length > 0 ? hardestStep(proof).rule : null;
    expect(grade).toBe(lowestGrade(position));
    seen.add(grade);
    if (!grade) return;
    expect(proof.map(({ safe }) => safe.length > 0)).toEqual(
      proof.map((step) => step === proof.at(-1)),
    );
    expectSoundAndMinimal(position, proof);
    expectEveryStepNeeded(position, proof);
  }

  test('a hint in a scattered position is sound, minimal and of the lowest grade', () => {
    const seen = new Set();
    fc.assert(
      fc.property(scattered, (position) => check(position, findProof(position), seen)),
      { numRuns: 700 },
    );
    expect(seen).toEqual(new Set([...GRADES, null]));
  });

  test('so is every hint of a game, with flags and without', () => {
    const seen = new Set();
    for (const seed of range(160)) {
      const board = randomBoard(seed, 6, 5, 8);
      for (const { position, proof } of provenPlay(board, { flagging: seed % 2 === 0 })) {
        check(position, proof, seen);
      }
    }
    expect(seen).toEqual(new Set([...GRADES, null]));
  });

  test.each(FIELD_KINDS)('and so is a hint with $name', ({ features }) => {
    const seen = new Set();
    for (const random of range(300).map(mulberry32)) {
      const board = variedBoard(features, 5, 4, 0.2 + 0.2 * random(), random);
      const scattered = scatteredPosition(board, 0.3 + 0.3 * random(), 0.2, random);
      // An empty cell makes any hint a `single`, so the harder grades need those to be hidden.
      const cells = scattered.cells.map((value) =>
        value === 0 && random() < 0.9 ? HIDDEN : value,
      );
      const position = { ...scattered, cells };
      check(position, findProof(position), seen);
    }
    expect(seen).toEqual(new Set([...GRADES, null]));
  });

  test.each([
    ['squares', scattered],
    ['any field', variedPositions()],
  ])('on %s, a chosen cell gets a proof just when it is certain', (_, positions) => {
    const property = fc.property(positions, fc.nat(19), (position, cell) => {
      fc.pre(position.cells[cell] === HIDDEN);
      const { safe, mines } = countLayouts(position, cluesOf(position), true);
      const proof = findProof(position, { goals: [cell] });
      expect(proof.at(-1)?.safe.includes(cell) ?? false).toBe(safe.includes(cell));
      expect(proof.at(-1)?.mines.includes(cell) ?? false).toBe(mines.includes(cell));
      expectSoundAndMinimal(position, proof);
      if (proof.length > 0) expect(gradeToSettle(position, [cell])).toBe(hardestStep(proof).rule);
    });
    fc.assert(property, { numRuns: 400 });
  });
});

describe('among equally easy proofs', () => {
  const position = positionFrom(['HHHHHHHH', '11111111', '00000000'], 3);
  const safeCell = (search) => findProof(position, search).at(-1).safe;

  test('the first in reading order is taken', () => {
    expect(safeCell({})).toEqual([cellNamed(position, 'C1')]);
  });

  test('or the nearest to the last move', () => {
    expect(safeCell({ near: cellNamed(position, 'H3') })).toEqual([cellNamed(position, 'F1')]);
  });
});

test('a shorter proof beats a nearer one', () => {
  const position = positionFrom(['FH01HH', '110111'], 2);
  expect(findProof(position, { near: 5 })).toMatchObject([{ safe: [1] }]);
});

referenceTest('each reference position gets a hint just when it has a safe cell', () => {
  for (const { rows, mines, probabilities } of readReference('positions.json')) {
    const position = positionFrom(rows, mines);
    const chances = probabilities.flat();
    const proof = findProof(position);
    expect(proof.length > 0).toBe(chances.includes(0));
    for (const step of proof) {
      for (const cell of step.safe) expect(chances[cell]).toBe(0);
      for (const cell of step.mines) expect(chances[cell]).toBe(1);
    }
  }
});
