import { test } from '@playwright/test';
import { readBoardOrPosition } from '../../src/mines/formats/read';
import { streakOf } from '../../src/mines/modes/streak';
import { NO_PROGRESS, withResults } from '../../src/mines/modes/progress';
import { averageOf, groupsOf, statisticsOf } from '../../src/mines/modes/statistics';
import { warmTime } from './cpuTime';
import { logOf } from './longLog';
import { report } from './report';

// Everything that is derived from the log: progress, the streak, and every kind's statistics.
test('statistics grow no faster than the log', async () => {
  const timeFor = (log) =>
    warmTime(() => {
      streakOf(withResults(NO_PROGRESS, log), '2040-01-01');
      for (const { results } of groupsOf(log)) averageOf(statisticsOf(results).wins, 12);
    });
  const short = await timeFor(logOf(10_000));
  const long = await timeFor(logOf(100_000));
  report('Progress and statistics of 100,000 games', long, { unit: 'ms' });
  report('The same, as a multiple of 10,000 games', long / short, { atMost: 15 });
});

// Half a million lines is the most work that a file within the limit of 1 MB can ask for.
test('the worst file is refused quickly', async () => {
  const file = new TextEncoder().encode('.\n'.repeat(2 ** 19));
  const time = await warmTime(() =>
    test.expect(() => readBoardOrPosition(file)).toThrow('sizeOutOfRange'),
  );
  report('Refusing a grid of 524,288 rows', time, { unit: 'ms', atMost: 1000 });
});
