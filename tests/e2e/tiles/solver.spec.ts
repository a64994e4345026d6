import { expect, test } from '../../support/fixtures';
import {
  button,
  figure,
  heading,
  NEARLY_SOLVED,
  positionOn,
  press,
  UNPROVABLE_5X5,
} from '../../support/tiles';
import { freezeTime } from '../mines/yard';

const EIGHTY_MOVES = '0,11,9,13,12,15,10,14,3,7,6,2,4,8,5,1';
const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

test.use({ reducedMotion: 'reduce' });

/** Asks for a hint and follows it, `moves` times. */
async function followHints(page, moves) {
  for (let move = 0; move < moves; move++) {
    await press(page, 'h');
    const hinted = await page.waitForFunction(
      () => document.querySelector('[aria-label*=", slide "]')?.ariaLabel,
    );
    await press(page, ARROWS[(await hinted.jsonValue()).split(' ').at(-1)]);
  }
}

test(
  'offline, hints solve the hardest 3×3 board in its 31 moves',
  { tag: '@long' },
  async ({ page, openOffline }) => {
    await openOffline('#/tiles/board/8,6,7,2,5,4,3,0,1');
    await button(page, 'Solve').click();
    await expect(heading(page, 'Shortest: 31 moves')).toBeVisible();
    await followHints(page, 31);
    await expect(heading(page, 'Solved')).toBeVisible();
    await expect(page.getByText('A game with help sets no records.')).toBeVisible();
  },
);

test('Solve plays its answer out, and a move off its way closes it', async ({ page }) => {
  await page.goto(`#/tiles/board/${NEARLY_SOLVED}`);
  await button(page, 'Solve').click();
  await expect(heading(page, 'Shortest: 4 moves')).toBeVisible();
  await press(page, 'ArrowLeft');
  await expect(button(page, 'Play it out')).toBeHidden();
  await button(page, 'Solve').click();
  await expect(heading(page, 'Shortest: 5 moves')).toBeVisible();
  await button(page, 'Play it out').click();
  await expect(heading(page, 'Solved')).toBeVisible();
  await expect(figure(page, 'Moves')).toHaveText('6');
});

test('Undo stops the playing out', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/tiles/board/8,6,7,2,5,4,3,0,1');
  await button(page, 'Solve').click();
  await expect(heading(page, 'Shortest: 31 moves')).toBeVisible();
  await freezeTime(page);
  await button(page, 'Play it out').click();
  for (const moves of ['1', '2', '3']) {
    await page.clock.runFor(240);
    await expect(figure(page, 'Moves')).toHaveText(moves);
  }
  await button(page, 'Undo').click();
  await expect(button(page, 'Play it out')).toBeVisible();
  await page.clock.runFor(2000);
  await expect(figure(page, 'Moves')).toHaveText('2');
});

test(
  'a board too hard to prove gets an answer meanwhile, which Cancel keeps',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto(`#/tiles/board/${EIGHTY_MOVES}`);
    await button(page, 'Solve').click();
    const answer = page.getByRole('heading', { name: /^Found: \d+ moves$/ });
    await expect(answer).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByText('A shorter one may exist.', { exact: true })).toBeVisible();
    await expect(answer).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(0);
  },
);

test(
  'following hints solves a 5×5 board in the moves that were found',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto(`#/tiles/board/${UNPROVABLE_5X5}`);
    await button(page, 'Solve').click();
    await expect(page.getByText('A shorter one may exist.', { exact: true })).toBeVisible();
    const answer = await page.getByRole('heading', { name: /^Found/ }).textContent();
    await followHints(page, Number(answer.match(/\d+/)[0]));
    await expect(heading(page, 'Solved')).toBeVisible();
  },
);

test(
  'the large tables are built once, and again if they are damaged',
  { tag: '@long' },
  async ({ page }) => {
    const cachedSize = () =>
      page.evaluate(async () => {
        const response = await caches.match('/tiles-6-6-3-v1');
        return (await response?.blob())?.size ?? 0;
      });
    const solveAfterReload = async () => {
      await page.reload();
      await button(page, 'Solve').click();
      await expect(heading(page, 'Shortest: 57 moves')).toBeVisible({ timeout: 30_000 });
    };
    await page.goto('#/tiles/board/13,6,8,12,15,14,0,10,11,7,4,5,9,1,3,2');
    await page.evaluate(async () => {
      const cache = await caches.open('surefoot-tiles');
      await cache.put('/tiles-6-6-3-v1', new Response('damaged'));
    });

    await solveAfterReload();
    await expect(page.getByText(/Building faster tables for next time: \d+%/)).toBeVisible();
    await expect.poll(cachedSize, { timeout: 60_000 }).toBeGreaterThan(1e6);

    let workersStarted = 0;
    page.on('worker', () => workersStarted++);
    await solveAfterReload();
    await press(page, 'h');
    await expect(page.getByRole('button', { name: /, slide / })).toBeVisible();
    expect(workersStarted).toBe(1);
  },
);

test.describe('without a cached copy of the app', () => {
  test.use({ serviceWorkers: 'block' });

  test('a solver that fails says so, charges nothing, and can be retried', async ({ page }) => {
    await page.goto(`#/tiles/board/${NEARLY_SOLVED}`);
    await positionOn(page);
    await page.route('**/worker*.js', (route) => route.abort(), { times: 1 });
    await button(page, 'Hint').click();
    await expect(page.getByRole('alert')).toContainText('The solver stopped');
    await expect(page.getByText('Assisted')).toBeHidden();
    await button(page, 'Retry').click();
    await expect(button(page, '1, row 2, column 1, slide up')).toBeVisible();
    await expect(page.getByText('Assisted')).toBeVisible();
  });
});
