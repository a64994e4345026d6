import { PHONE, test, untilCached } from '../support/fixtures';
import { withRelease } from '../support/release';
import { COMMAND, serveApp } from '../support/serve';
import { timeToShow } from './timeToShow';
import { median, report } from './report';

// The time from the start of navigation to the first frame with level 1's cells in it, as the
// median of nine new browser profiles, in turns with 1.0.0.
// The phone is Lighthouse's: a processor four times slower,
// 1.6 Mbit/s and a round trip of 150 ms. The warm start has the same processor and no server.
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 7.5e5 / 8,
};

async function startOnSlowPhone(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  const time = await timeToShow(page, `${url}#/mines/level/1`, '[role=gridcell]');
  await untilCached(page);
  await page.close();
  return time;
}

async function startTwice(browser, command) {
  const server = await serveApp(0, command);
  const context = await browser.newContext(PHONE);
  const cold = await startOnSlowPhone(context, server.url).finally(server.stop);
  const warm = await startOnSlowPhone(context, server.url);
  await context.close();
  return { cold, warm };
}

test('start-up', async ({ browser }) => {
  const [now, before] = [[], []];
  await withRelease(async ({ command }) => {
    for (let run = 0; run < 9; run++) {
      now.push(await startTwice(browser, COMMAND));
      before.push(await startTwice(browser, command));
    }
  });
  const timeOf = (runs, start) => median(runs.map((run) => run[start]));
  report('Playable level 1, cold on a throttled phone', timeOf(now, 'cold'), { unit: 'ms' });
  report('The same, over 1.0.0', timeOf(now, 'cold') / timeOf(before, 'cold'), { atMost: 1.3 });
  report('Playable level 1, warm and offline', timeOf(now, 'warm'), { unit: 'ms' });
  report('The same, over 1.0.0', timeOf(now, 'warm') / timeOf(before, 'warm'));
});
