import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clueIdsOf, MINES_LEFT, remainingClue } from '../../../../src/mines/solver/clues';
import { deduce } from '../../../../src/mines/solver/deductions';
import { cluesOf, countLayouts } from './oracle';
import { variedPositions } from './support';

const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);

test('the rules prove all that brute force proves from one clue or two, and no more', () => {
  const rules = new Set();
  const property = fc.property(variedPositions(), fc.nat(), fc.nat(), (position, one, other) => {
    expect(clueIdsOf(position)).toEqual(cluesOf(position));
    const all = [...clueIdsOf(position), MINES_LEFT];
    const ids = [all[one % all.length], all[other % all.length]];
    const [first, second] = ids.map((id) => remainingClue(position, id));
    const alone = [deduce(first), deduce(second)].filter(Boolean);
    const found = alone.length > 0 ? alone : [deduce(first, second), deduce(second, first)];
    const proved = (key) => sorted(found.flatMap((deduction) => deduction?.[key] ?? []));
    const sets = alone.length > 0 ? ids.map((id) => [id]) : [ids];
    const truths = sets.map((set) => countLayouts(position, set, false));
    for (const key of ['safe', 'mines']) {
      expect(proved(key)).toEqual(sorted(truths.flatMap((truth) => truth[key])));
    }
    for (const deduction of found) rules.add(deduction?.rule);
  });
  fc.assert(property, { numRuns: 2000, seed: 1 });
  expect(rules).toEqual(new Set(['single', 'subset', 'overlap', undefined]));
});
