import { expect, test } from 'vitest';
import { range } from '../../../../../src/lib/numbers';
import { tell } from '../../../../../src/mines/coach/explain';
import { clueAt } from '../../../../../src/mines/solver/hint/clue';
import { provenPlay, randomBoard } from '../../coach/support';

// A reader is shown only the lines of an argument, so these tests check each line from nothing but
// the position and the lines before it.

function reading(position, cell, supposed) {
  const { need, hidden } = clueAt(position, cell);
  return {
    need: need - hidden.filter((next) => supposed.get(next) === true).length,
    hidden: hidden.filter((next) => !supposed.has(next)),
  };
}

const total = (shares) => shares.reduce((sum, { mines }) => sum + mines, 0);

/** Checks each bound of a sum, and returns the room that it leaves. */
function checkedSlack(position, { needs, limits, rest }, supposed) {
  for (const { clue, cells, mines } of needs) {
    const { need, hidden } = reading(position, clue.cell, supposed);
    expect(hidden).toEqual(expect.arrayContaining(cells));
    expect(mines).toBe(need - (hidden.length - cells.length));
  }
  for (const { clue, cells, mines } of limits) {
    const { need, hidden } = reading(position, clue.cell, supposed);
    expect(hidden).toEqual(expect.arrayContaining(cells));
    expect(mines).toBe(need);
  }
  const region = needs.flatMap(({ cells }) => cells);
  expect(new Set(region).size).toBe(region.length);
  expect([...limits.flatMap(({ cells }) => cells), ...rest].sort()).toEqual(region.sort());
  return total(limits) + rest.length - total(needs);
}

function checkRefutation(position, { cells: [cell], mine, inferences, clash }, before, seen) {
  const supposed = new Map(before).set(cell, !mine);
  for (const inference of inferences) {
    if (inference.clash) {
      seen.add('cases');
      checkRefutation(position, inference, supposed, seen);
    } else {
      const { need, hidden } = reading(position, inference.clue, supposed);
      expect(need).toBe(inference.mine ? hidden.length : 0);
      expect(hidden).toEqual(expect.arrayContaining(inference.cells));
    }
    for (const next of inference.cells) supposed.set(next, inference.mine);
  }
  seen.add(clash.needs ? 'failed sum' : 'broken clue');
  if (clash.needs) expect(checkedSlack(position, clash, supposed)).toBeLessThan(0);
  else {
    const { need, hidden } = reading(position, clash.cell, supposed);
    expect(need < 0 || need > hidden.length).toBe(true);
  }
}

test('every line of a chain or count argument follows from the lines before it', () => {
  const seen = new Set();
  for (const seed of range(700)) {
    for (const { position: start, proof } of provenPlay(randomBoard(seed, 8, 8, 16))) {
      if (!proof.at(-1) || 'readings' in proof.at(-1)) continue;
      const { position, step, lines } = tell(start, proof).at(-1);
      seen.add(step.rule);
      expect(lines.join(' ')).not.toMatch(/undefined|NaN|-\d|too many cases/);
      if (step.reasoning.clash) checkRefutation(position, step.reasoning, new Map(), seen);
      else {
        seen.add('exact sum');
        expect(checkedSlack(position, step.reasoning, new Map())).toBe(0);
      }
    }
  }
  expect(seen).toEqual(
    new Set(['chain', 'count', 'cases', 'failed sum', 'broken clue', 'exact sum']),
  );
});
