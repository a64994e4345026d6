import { expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { diagramOf } from '../../../../src/mines/coach/diagram';
import { positionWithFlags } from '../../../../src/mines/coach/exercise';
import { explain } from '../../../../src/mines/coach/explain';
import { flagsOf } from '../../../../src/mines/coach/flags';
import { positionOf } from '../../../../src/mines/rules/visible';
import { dealPosition } from '../../../../src/mines/rush/deal';
import { patternAt, PATTERNS } from '../../../../src/mines/rush/ladder';
import { gameOf, type Dealt } from '../../../../src/mines/rush/run';
import { gradeToSettle } from '../../../../src/mines/solver/hint/proof';
import { oddsOf } from '../../../../src/mines/solver/odds/odds';

function dealRun(seed: number): Dealt[] {
  const run: Dealt[] = [];
  for (const index of range(15)) {
    run.push(dealPosition({ seed, index, avoid: run.at(-1)?.proven ?? [] }));
  }
  return run;
}

const RUNS = [1, 2].map(dealRun);

test('the right answers are the cells that the numbers and the count prove, and they are few', () => {
  for (const dealt of RUNS.flat()) {
    const game = gameOf(dealt);
    const { probabilities } = oddsOf(positionOf(game));
    const hidden = range(36).filter((cell) => game.covers[cell] === 'hidden');
    expect(new Set(dealt.proven)).toEqual(new Set(hidden.filter((cell) => !probabilities[cell])));
    expect(dealt.proven.length).toBeGreaterThan(0);
    expect(dealt.proven.length * 4).toBeLessThanOrEqual(hidden.length);
    expect(flagsOf(game).filter((cell) => probabilities[cell] < 1)).toEqual([]);
    expect(diagramOf(game)).toBe(dealt.diagram);
  }
});

test('a run climbs from one number to chains and counts, and each hint begins with its pattern', () => {
  for (const run of RUNS) {
    const grades = run.map((dealt) => {
      const position = positionWithFlags(gameOf(dealt));
      expect(explain(position)[0].lesson).toBe(dealt.pattern);
      return gradeToSettle(position, dealt.proven);
    });
    expect(new Set(grades.slice(0, 4))).toEqual(new Set(['single']));
    expect(new Set(grades.slice(4, 12))).toEqual(new Set(['subset', 'overlap']));
    expect(grades.slice(12).sort()).toEqual(['chain', 'chain', 'count']);
    expect(new Set(run.map(({ pattern }) => pattern))).toEqual(new Set(PATTERNS));
  }
  expect(new Set(range(30).map((index) => patternAt(7, 15 + index)))).toEqual(
    new Set(['chain', 'count']),
  );
});

test('no right answer lies where the last position had one', () => {
  for (const run of RUNS) {
    const repeats = run
      .slice(1)
      .flatMap(({ proven }, before) => proven.filter((cell) => run[before].proven.includes(cell)));
    expect(repeats).toEqual([]);
  }
});
