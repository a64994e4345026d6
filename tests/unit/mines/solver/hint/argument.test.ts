import { expect, test } from 'vitest';
import { range } from '../../../../../src/lib/numbers';
import { mulberry32 } from '../../../../../src/lib/random';
import { explainProof } from '../../../../../src/mines/coach/explain';
import { remainingClue } from '../../../../../src/mines/solver/clues';
import { findProof, isLocal } from '../../../../../src/mines/solver/hint/proof';
import { oddsOf } from '../../../../../src/mines/solver/odds/odds';
import { checkBeats } from '../../coach/beatChecks';
import { provenPlay, randomBoard } from '../../coach/support';
import { FIELD_KINDS, scatteredPosition, variedBoard } from '../support';

// A reader is shown only the lines of an argument, so these tests check each line from nothing but
// the position and the lines before it.

function reading(position, id, supposed) {
  const { mines: need, cells: hidden } = remainingClue(position, id);
  return {
    need: need - hidden.filter((next) => supposed.get(next) === true).length,
    hidden: hidden.filter((next) => !supposed.has(next)),
  };
}

const total = (bounds) => bounds.reduce((sum, { mines }) => sum + mines, 0);

/** Checks each bound of a sum, and returns the room that it leaves. */
function checkedSlack(position, { needs, limits, rest }, supposed) {
  for (const { clue, cells, mines } of needs) {
    const { need, hidden } = reading(position, clue.id, supposed);
    expect(hidden).toEqual(expect.arrayContaining(cells));
    expect(mines).toBe(need - (hidden.length - cells.length));
  }
  for (const { clue, cells, mines } of limits) {
    const { need, hidden } = reading(position, clue.id, supposed);
    expect(hidden).toEqual(expect.arrayContaining(cells));
    expect(mines).toBe(need);
  }
  const region = needs.flatMap(({ cells }) => cells);
  expect(new Set(region).size).toBe(region.length);
  expect([...limits.flatMap(({ cells }) => cells), ...rest].sort()).toEqual(region.sort());
  return total(limits) + rest.length - total(needs);
}

function checkRefutation(
  position,
  { cells: [cell], mine, inferences, contradiction },
  before,
  seen,
) {
  const supposed = new Map(before).set(cell, !mine);
  for (const inference of inferences) {
    if (inference.contradiction) {
      seen.add('cases');
      checkRefutation(position, inference, supposed, seen);
    } else {
      const { need, hidden } = reading(position, inference.clue, supposed);
      expect(need).toBe(inference.mine ? hidden.length : 0);
      expect(hidden).toEqual(expect.arrayContaining(inference.cells));
    }
    for (const next of inference.cells) supposed.set(next, inference.mine);
  }
  seen.add(contradiction.needs ? 'failed sum' : 'broken clue');
  if (contradiction.needs) expect(checkedSlack(position, contradiction, supposed)).toBeLessThan(0);
  else {
    const { need, hidden } = reading(position, contradiction.id, supposed);
    expect(need < 0 || need > hidden.length).toBe(true);
  }
}

/** Checks each chain and count in some lists of proofs, and gives the kinds that it met. */
function checkArguments(lists) {
  const seen = new Set();
  for (const list of lists) {
    for (const { position: start, proof } of list) {
      if (!proof.at(-1) || isLocal(proof.at(-1))) continue;
      const { position, step, beats } = explainProof(start, proof).at(-1);
      seen.add(step.rule);
      // Cases are rare, so their beats are checked here, where the most games are played.
      if (beats.some(({ sentence }) => sentence.id === 'caseFails')) {
        expect(checkBeats(position, beats)).toContain('case closed');
      }
      if (step.reasoning.contradiction) checkRefutation(position, step.reasoning, new Map(), seen);
      else {
        seen.add('exact sum');
        expect(checkedSlack(position, step.reasoning, new Map())).toBe(0);
      }
    }
  }
  return [...seen].sort();
}

const KINDS = ['broken clue', 'chain', 'count', 'exact sum', 'failed sum'];

test('every line of a chain or count argument follows from the lines before it', () => {
  const games = range(700).map((seed) => provenPlay(randomBoard(seed, 8, 8, 16)));
  expect(checkArguments(games)).toEqual([...KINDS, 'cases'].sort());
});

/** Play on hexagons seldom needs a chain, but proving every certain cell of a position often does. */
function proofsOfEveryCell(features, random) {
  const position = scatteredPosition(variedBoard(features, 6, 5, 0.35, random), 0.6, 0, random);
  const { safe, mines } = oddsOf(position);
  return [...safe, ...mines].map((cell) => ({
    position,
    proof: findProof(position, { goals: [cell] }),
  }));
}

test.each(FIELD_KINDS)('and so it does with $name', ({ features }) => {
  const proofs = range(80).map((seed) => proofsOfEveryCell(features, mulberry32(seed)));
  expect(checkArguments(proofs)).toEqual(expect.arrayContaining(KINDS));
});
