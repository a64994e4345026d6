import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, heading } from '../../support/mines';
import { link, region, trailDoor } from '../../support/modes';
import { clearPuzzle, digProven } from '../../support/puzzles';
import { SCREEN_SIZES } from '../../support/screen';
import { clearedLevels, finishedPuzzle, result, seedResults } from '../../support/seededProgress';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const TIERS = ['Meadow', 'Marsh', 'Dunes', 'Ridge'];
const REGIONS = ['Orchard', 'Moor', 'Terraces', 'Causeway', 'Fields', 'Summit'];

const stops = (page) => page.getByRole('link', { name: /^Puzzle \d/ });

async function openFarOn(page) {
  await seedResults(page, [
    ...clearedLevels(7),
    finishedPuzzle('trail/103'),
    finishedPuzzle('trail/104', { stops: 1 }),
  ]);
  await page.goto('#/');
  await trailDoor(page).tap();
  await expect(link(page, 'Puzzle 105, next')).toBeInViewport({ ratio: 1 });
}

for (const colorScheme of ['light', 'dark']) {
  test(`the ${colorScheme} map is six lists of thirty large links, and axe finds nothing`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 640 });
    await openFarOn(page);
    for (const name of REGIONS) {
      await expect(region(page, name).getByRole('listitem')).toHaveCount(30);
      await expect(region(page, name).getByRole('link', { name: /^Endless/ })).toHaveCount(3);
    }
    const found = await stops(page).evaluateAll((links) =>
      links.map(({ hash, offsetWidth, offsetHeight }) => [
        hash,
        Math.min(offsetWidth, offsetHeight) >= 44,
      ]),
    );
    expect(found).toEqual(
      Array.from({ length: 180 }, (_, at) => [`#/mines/trail/${at + 1}`, true]),
    );
    await expect(region(page, 'Causeway')).toContainText('2 of 30 done, 1 perfect');
    await expect(link(page, 'Puzzle 103, perfect')).toBeVisible();
    await expect(link(page, 'Puzzle 104, done')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
}

test('at a place’s first stop, the map opens with its name clear of the bar', async ({ page }) => {
  for (const [width, height] of SCREEN_SIZES) {
    await page.setViewportSize({ width, height });
    for (const [address, place, stop] of [
      ['#/mines/levels', 'Meadow', 'Level 1'],
      ['#/mines/trail', 'Orchard', 'Puzzle 1, next'],
    ]) {
      await page.goto('about:blank');
      await page.goto(address);
      await expect(link(page, stop)).toBeInViewport({ ratio: 1 });
      const title = page.getByRole('heading', { level: 1 });
      expect((await title.boundingBox()).height, 'one line').toBeLessThan(40);
      const bar = await title.locator('..').boundingBox();
      const name = await heading(page, place).boundingBox();
      expect(name.y, `${place} at ${width}×${height}`).toBeGreaterThan(bar.y + bar.height);
    }
  }
});

test('under a notch, the index leads to a place’s name clear of the bar', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/mines/levels');
  await button(page, 'Moor').tap();
  await expect(heading(page, 'Moor')).toBeFocused();
  const bar = await page.getByRole('heading', { level: 1 }).locator('..').boundingBox();
  const sign = await heading(page, 'Moor').locator('..').boundingBox();
  expect(sign.y).toBeGreaterThan(bar.y + bar.height);
});

test('the levels come before the Trail, and the map opens at the next of them', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await seedResults(page, [
    ...clearedLevels(11),
    result('level/1', { stars: 3, time: 12_000, lucky: 0 }),
  ]);
  await page.goto('#/mines/levels');
  await expect(link(page, 'Level 12')).toBeFocused();
  await expect(link(page, 'Level 12')).toBeInViewport({ ratio: 1 });
  await expect(link(page, 'Level 12')).toHaveAttribute('aria-current', 'step');
  await expect(page).toHaveTitle(/^Levels/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Levels');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([...TIERS, ...REGIONS]);
  for (const name of TIERS) await expect(region(page, name).getByRole('listitem')).toHaveCount(5);
  await expect(link(page, 'Level 1, 0:12 best, 3 stars')).toHaveAccessibleDescription('Proven');
  await expect(page.getByRole('link', { name: /, finished$/ })).toHaveCount(2);
  await page.keyboard.press('Tab');
  await expect(link(page, 'Level 13, locked')).toBeFocused();

  for (const name of [...TIERS, ...REGIONS]) {
    await button(page, name).tap();
    await expect(button(page, name)).toHaveAttribute('aria-current', 'location');
    const { width, height } = await button(page, name).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Trail');
});

test('a tablet’s home has the map around the next level, and no stop that is out of sight', async ({
  page,
}) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await seedResults(page, clearedLevels(7));
  await page.goto('#/');
  const map = region(page, 'Map');
  await expect(link(map, 'Level 8')).toBeInViewport({ ratio: 1 });
  await expect(link(map, 'Level 15, locked')).toBeHidden();
  await expect(link(map, 'Level 8')).not.toBeFocused();
  await link(map, 'Level 8').tap();
  await expect(heading(page, 'Level 8')).toBeVisible();
});

test('the map follows play, and Back from it is home', async ({ page }) => {
  await page.goto('#/');
  await expect(trailDoor(page)).toContainText('180 puzzles');
  await trailDoor(page).tap();
  await button(page, 'Moor').tap();
  await link(page, 'Puzzle 40').tap();
  await digProven(page, 1);
  await page.goBack();
  await expect(link(page, 'Puzzle 40, under way')).toHaveAttribute('aria-current', 'step');

  await link(page, 'Puzzle 1').tap();
  await clearPuzzle(page);
  await button(page, 'The Trail').tap();
  await expect(link(page, 'Puzzle 1, perfect')).toBeVisible();
  await expect(link(page, 'Puzzle 2, next')).toBeInViewport();
  await button(page, 'Back').tap();
  await expect(trailDoor(page)).toContainText('1 of 180 done');
});

test('the map keeps its place when the phone turns, and through Back and a reload', async ({
  page,
}) => {
  await openFarOn(page);
  for (const [width, height] of [
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(region(page, 'Causeway').locator('> svg')).toHaveCSS('width', `${width}px`);
    await expect(link(page, 'Puzzle 105, next')).toBeInViewport();
  }
  await link(page, 'Endless Moor, Gentle').tap();
  await expect(heading(page, 'Endless Moor')).toBeVisible();
  await expect(page).toHaveURL(/trail\/moor\/gentle$/);
  await page.goBack();
  await expect(link(page, 'Endless Moor, Gentle')).toBeInViewport();
  await page.reload();
  await expect(link(page, 'Endless Moor, Gentle')).toBeInViewport();
});

for (const [number, place] of [
  [1, 'Orchard'],
  [60, 'Moor'],
  [151, 'Summit'],
]) {
  test(`a turn of the phone keeps puzzle ${number} and its region’s sign in view`, async ({
    page,
  }) => {
    await seedResults(page, number > 1 ? [finishedPuzzle(`trail/${number - 1}`)] : []);
    await page.goto('#/mines/trail');
    const next = link(page, `Puzzle ${number}, next`);
    await expect(next).toBeInViewport({ ratio: 1 });
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(region(page, place).locator('> svg')).toHaveCSS('width', `${width}px`);
      await expect(next).toBeInViewport({ ratio: 1 });
      await expect(button(page, place)).toBeInViewport({ ratio: 0.95 });
    }
  });
}

test('a keyboard starts at the next puzzle, and can jump to a region', async ({ page }) => {
  await openFarOn(page);
  await expect(link(page, 'Puzzle 105, next')).toBeFocused();
  await button(page, 'Moor').press('Enter');
  await page.keyboard.press('Tab');
  await expect(link(page, 'Puzzle 31')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Puzzle 31')).toBeVisible();
});

test('an address that names no puzzle says why', async ({ page }) => {
  for (const [path, words] of [
    ['trail/0', 'The Trail goes from 1 to 180'],
    ['trail/181', 'The Trail goes from 1 to 180'],
    ['trail/nowhere', 'The Trail goes from 1 to 180'],
    ['puzzle/2027-13-40', 'no such date'],
    ['puzzle/2999-01-01', 'is in the future'],
    ['shared-puzzle/1zz', 'link'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`#/mines/${path}`);
    await expect(page.getByRole('alert')).toContainText(words);
  }
});
