import { test } from '@playwright/test';
import { addDays } from '../../src/lib/dates';
import { range } from '../../src/lib/numbers';
import { dailyPuzzle } from '../../src/mines/puzzles/daily';
import { endlessPuzzle } from '../../src/mines/puzzles/endless';
import { REGIONS, STRENGTHS } from '../../src/mines/puzzles/regions';
import { cpuTimes } from './cpuTime';
import { percentile, report } from './report';

const SEEDS = range(40);
const SUNDAYS = range(24).map((week) => addDays('2027-01-03', 7 * week));

for (const region of REGIONS) {
  test(`making endless puzzles: ${region}`, async () => {
    for (const strength of STRENGTHS) {
      const times = await cpuTimes(SEEDS, (seed) => endlessPuzzle({ region, strength, seed }));
      report(`${strength}, 95th percentile`, percentile(times, 0.95), { unit: 'ms', atMost: 1000 });
    }
  });
}

test('making the Daily puzzle', async () => {
  const times = await cpuTimes(SUNDAYS, dailyPuzzle);
  report('Sunday, 95th percentile', percentile(times, 0.95), { unit: 'ms' });
});
