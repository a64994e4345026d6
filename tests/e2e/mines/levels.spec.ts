import { loggedKinds } from '../../support/database';
import { expect, launchProfile, PHONE, test, untilCached } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { trailDoor } from '../../support/modes';
import { serveApp } from '../../support/serve';

const { button, cellNamed, figure, heading } = mines;

test.use(PHONE);

async function expectWholeOnScreen(page) {
  await expect(page.getByRole('gridcell').first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('gridcell').last()).toBeInViewport({ ratio: 1 });
}

const levelNames = (page) =>
  page
    .getByRole('link', { name: /^Level \d+(,|$)/ })
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test(
  'all 20 levels are cleared by touch, offline, across a restart of the browser',
  { tag: '@long' },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  async ({}, info) => {
    test.setTimeout(480_000);
    const server = await serveApp();
    async function openBrowser() {
      const page = await launchProfile(info, PHONE);
      await page.goto(`${server.url}#/mines/levels`);
      return page;
    }
    async function clearLevels(page, first, last) {
      await page.getByRole('link', { name: `Level ${first}`, exact: true }).tap();
      for (let level = first; level <= last; level++) {
        await expect(heading(page, `Level ${level}`)).toBeVisible();
        await expectWholeOnScreen(page);
        await mines.clearBoard(page);
        await expect(page.getByRole('img', { name: /stars: Clear, Clean/ })).toBeVisible();
        if (level === last) break;
        await button(page, 'Next').tap();
        if (level % 5 === 0) await button(page, `On to level ${level + 1}`).tap();
      }
      await page.goBack();
      await expect(
        page.getByRole('link', { name: new RegExp(`^Level ${last}, .* stars`) }),
      ).toBeVisible();
      return levelNames(page);
    }

    let page = await openBrowser();
    await untilCached(page);
    await server.stop();
    const halfway = await clearLevels(page, 1, 10);
    await page.context().close();

    page = await openBrowser();
    await expect.poll(() => levelNames(page)).toEqual(halfway);
    expect(halfway[11]).toBe('Level 12, locked');
    const cards = await clearLevels(page, 11, 20);
    expect(cards.filter((card) => /, \d+:\d\d best, [23] stars$/.test(card))).toHaveLength(20);
    await page.context().close();
  },
);

test('a mine costs a life and counts as found, and the last one ends the game', async ({
  page,
}) => {
  await page.goto('#/mines/level/1');
  await expect(page.getByText(/Par \d:\d\d/)).toBeVisible();
  const mine = await mines.findMine(page);
  await mines.press(page, mine);
  await expect(cellNamed(page, mine)).toHaveAccessibleName(`${mine}, mine`);
  await expect(figure(page, 'Lives')).toHaveText('2');
  await expect(figure(page, 'Mines left')).toHaveText('7');
  await expect(page.getByRole('status')).toHaveText('Mine. 2 lives left.');
  await figure(page, 'Mines left').tap();
  await expect(figure(page, 'Mines left')).toHaveText('1/8');

  const [safe] = (await mines.deduce(page)).safe;
  await button(page, 'Flag mode').tap();
  await mines.press(page, safe);
  await button(page, 'Flag mode').tap();
  await mines.loseGame(page);
  await expect(page.getByRole('gridcell', { name: /, mine$/ })).toHaveCount(8);
  await expect(cellNamed(page, safe)).toHaveAccessibleName(`${safe}, wrong flag`);

  await button(page, 'Retry').tap();
  await expect(figure(page, 'Lives')).toHaveText('3');
});

test('a hint unfolds for one charge, points out a wrong flag first, and runs out', async ({
  page,
}) => {
  await page.goto('#/mines/level/1');
  const hint = page.getByRole('region', { name: 'Hint' });
  const [safe] = (await mines.deduce(page)).safe;
  await button(page, 'Flag mode').tap();
  await mines.press(page, safe);
  await button(page, 'Hint').tap();
  await expect(hint).toHaveAccessibleDescription(new RegExp(`^The flag on ${safe} is wrong`));
  await hint.getByRole('button', { name: 'Close' }).tap();
  await mines.press(page, safe);

  for (const left of ['1', '0']) {
    await button(page, 'Hint').tap();
    await expect(hint).toContainText(/1 of \d/);
    await expect(page.locator('[data-mark=clues]').first()).toBeVisible();
    await hint.getByRole('button', { name: 'Close' }).tap();
    await button(page, 'Hint').tap();
    const pages = Number((await hint.textContent()).match(/1 of (\d)/)[1]);
    for (let turn = 1; turn < pages; turn++) await button(page, 'Next').tap();
    const [target] = (
      await page.locator('[data-mark=safe]').first().getAttribute('aria-label')
    ).split(',');
    await expect(hint).toHaveAccessibleDescription(new RegExp(target));
    await hint.getByRole('button', { name: /dig/i }).tap();
    await expect(cellNamed(page, target)).toHaveAccessibleName(/, (\d|empty)$/);
    await expect(figure(page, 'Hints left')).toHaveText(left);
  }
  await expect(button(page, 'Hint')).toBeDisabled();
  await expect(figure(page, 'Lives')).toHaveText('3');
});

test('a stray Restart costs nothing, and giving up is logged as not won', async ({ page }) => {
  await page.goto('#/mines/level/1');
  const fresh = await mines.statesOnScreen(page);
  await mines.digSafely(page, 1);
  const played = await mines.statesOnScreen(page);
  await button(page, 'Restart').tap();
  await button(page, 'Restart').tap();
  await button(page, 'Keep playing').tap();
  expect(await mines.statesOnScreen(page)).toEqual(played);

  await button(page, 'Restart').tap();
  await button(page, 'Give up').tap();
  await expect.poll(() => mines.statesOnScreen(page)).toEqual(fresh);
  await page.goto('#/stats');
  await expect(page.getByText('Given up')).toHaveCount(1);
});

test('an address that leads nowhere says so, and offers a way home', async ({ page }) => {
  for (const [address, message] of [
    ['#/nowhere', 'There is nothing at this address.'],
    ['#/mines/level/21', 'There is no such level'],
    ['#/mines/level/one', 'There is no such level'],
    ['#/mines/level/3', 'Clear level 2 to unlock it.'],
    ['#/mines/free/4x4/2', 'The width must be'],
    ['#/mines/practice/gone/3', 'That game is not on this device.'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(heading(page, 'Surefoot')).toBeVisible();
});

test('Back from the next level goes home, and Continue returns to the game', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: /^Play Level 1/ }).tap();
  await mines.clearBoard(page);
  await button(page, 'Next').tap();
  await expect(heading(page, 'Level 2')).toBeVisible();
  await mines.digSafely(page, 1);
  const played = await mines.statesOnScreen(page);
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Continue Level 2/ })).toBeVisible();
  await page.goto('#/continue');
  expect(await mines.statesOnScreen(page)).toEqual(played);
});

test('Back from a review finds the result again, and a link to the level a new game', async ({
  page,
}) => {
  await page.goto('#/mines/level/1');
  await mines.clearBoard(page);
  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(heading(page, 'Review')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Personal best')).toBeVisible();
  await page.goto('#/mines/levels');
  await page.getByRole('link', { name: /^Level 1,/ }).tap();
  await expect(button(page, 'Hint')).toBeVisible();
  expect(await loggedKinds(page)).toEqual(['level/1']);
});

test('home offers to install when the browser does', async ({ page }) => {
  await page.goto('#/');
  await expect(trailDoor(page)).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install Surefoot').tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});
