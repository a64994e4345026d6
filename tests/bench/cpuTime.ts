import { range } from '../../src/lib/numbers';
import { median } from './report';

/** The user and system time, in ms, that this process spends on one run of `work`. */
export async function cpuTime(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The CPU time of `work` on each item in turn. */
export async function cpuTimes(items, work) {
  const times = [];
  for (const item of items) times.push(await cpuTime(() => work(item)));
  return times;
}

/** The median CPU time of some runs that follow one to warm up. */
export async function warmTime(work, runs = 7) {
  return median((await cpuTimes(range(runs + 1), work)).slice(1));
}
