import { PHONE, test, untilCached } from '../support/fixtures';
import { serveApp } from '../support/serve';
import { timeToShow } from './timeToShow';
import { median, report } from './report';

// The time from the start of navigation to the first frame with level 1's cells in it, as the
// median of five new browser profiles. The phone is Lighthouse's: a processor four times slower,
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

test('start-up', async ({ browser }) => {
  const [cold, warm] = [[], []];
  for (let run = 0; run < 5; run++) {
    const server = await serveApp();
    const context = await browser.newContext(PHONE);
    cold.push(await startOnSlowPhone(context, server.url).finally(server.stop));
    warm.push(await startOnSlowPhone(context, server.url));
    await context.close();
  }
  report('Playable level 1, cold on a throttled phone', median(cold), { unit: 'ms' });
  report('Playable level 1, warm and offline', median(warm), { unit: 'ms' });
});
