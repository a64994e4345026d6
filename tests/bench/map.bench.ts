// The map's speed in Chromium, as a phone (390×844, touch) with its CPU slowed.
import { range } from '../../src/lib/numbers';
import { TERRAINS } from '../../src/lib/terrain';
import { expect, PHONE, test } from '../support/fixtures';
import { trailDoor } from '../support/modes';
import { clearedLevels, finishedPuzzle, seedResults } from '../support/seededProgress';
import { touchscreen } from '../support/touch';
import { countFrames, reportDropped, slowDown } from './frames';
import { median, report } from './report';

test.use({ ...PHONE, serviceWorkers: 'block' });

const ROUNDS = 3;
/** In pixels a frame, which is a brisk swipe. */
const SPEED = 25;

/** Opens the map from home, in a page that has not drawn it before. */
async function openMap(page) {
  await page.goto('#/');
  await trailDoor(page).waitFor();
  await slowDown(page);
  await page.waitForTimeout(1000);
  return page.evaluate(async () => {
    const tasks = [0];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    const start = performance.now();
    location.hash = '/mines/levels';
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('section > svg'));
    await new Promise(requestAnimationFrame);
    const time = performance.now() - start;
    // A player looks at the map before the first swipe.
    await new Promise((resolve) => setTimeout(resolve, 500));
    return { time, longest: Math.max(...tasks) };
  });
}

async function swipeToEnd(page) {
  const touch = await touchscreen(page);
  const isAtEnd = () => scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  while (!(await page.evaluate(isAtEnd))) {
    await touch.down({ x: 12, y: 740 });
    for (let y = 740 - SPEED; y > 100; y -= SPEED) await touch.move({ x: 12, y });
    await touch.up();
  }
}

test('opening the map, and scrolling from its start to its end', async ({ context }) => {
  // Stamps are the most that there is to paint, and level 1 still to do opens the map at its top.
  const puzzles = range(180).map((index) => finishedPuzzle(`trail/${index + 1}`));
  await seedResults(await context.newPage(), [...clearedLevels(20).slice(1), ...puzzles]);
  const [openings, early, drawn] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await context.newPage();
    openings.push(await openMap(page));
    early.push(await countFrames(page, () => swipeToEnd(page)));
    await page.close();

    const settled = await context.newPage();
    await openMap(settled);
    await expect(settled.locator('section > svg')).toHaveCount(TERRAINS.length);
    await settled.waitForTimeout(500);
    drawn.push(await countFrames(settled, () => swipeToEnd(settled)));
    await settled.close();
  }
  report('From home, drawn and painted', median(openings.map(({ time }) => time)), { unit: 'ms' });
  report('Its longest task', median(openings.map(({ longest }) => longest)), { unit: 'ms' });
  reportDropped('scrolling while far places are still drawn', early, 5);
  reportDropped('scrolling the whole map', drawn, 5);
});
