import * as blocks from '../support/blocks';
import { setHidden } from '../support/fixtures';
import { button, figure, statesOnScreen } from '../support/mines';
import { factsIn, link, region } from '../support/modes';
import * as tiles from '../support/tiles';

export const CLASSIC = '#/mines/classic/20x20/110';

/** What a player can see of everything that a sample holds. An older one has only some of it. */
export async function sightsOf(page) {
  const textsOf = (...labels) =>
    Promise.all(labels.map((each) => figure(page, each).textContent()));
  const sights = {};

  await page.goto('#/');
  sights.level1 = await page.getByRole('link', { name: /^Level 1,/ }).getAttribute('aria-label');
  sights.streak = await textsOf('Streak');
  sights.theme = await page.locator('html').getAttribute('data-theme');

  // In the background the clock stands at the time that was stored.
  await setHidden(page, true);
  await page.goto('#/mines/level/2');
  sights.minesBoard = (await statesOnScreen(page)).map(String);
  sights.minesFigures = await textsOf('Mines left', 'Time', 'Lives', 'Hints left');
  await page.goto(CLASSIC);
  await page.getByText('Classic rules').waitFor();
  sights.classicBoard = (await statesOnScreen(page)).map(String);
  await page.goto('#/');
  await figure(page, 'Streak').waitFor();
  await setHidden(page, false);

  await page.goto('#/stats');
  await page.getByRole('radio', { name: 'Beginner', exact: true }).check();
  sights.graded = await page.getByRole('radio', { name: 'Beginner, Steady' }).count();
  sights.beginner = await factsIn(region(page, 'Beginner'));
  await link(page, 'Review').click();
  await page.getByText(/^Move 1 of/).waitFor();
  sights.review = await textsOf('proven moves', 'mistake moves');

  await page.goto('#/tiles');
  sights.tilesBoard = await tiles.positionOn(page);
  sights.tilesMoves = await textsOf('Moves');
  await tiles.openStats(page);
  sights.tilesSolved = await region(page, '3×3').getByText('solved').textContent();
  await page.getByRole('radio', { name: 'Blocks' }).check();
  sights.marathon = await factsIn(region(page, 'Marathon'));

  await page.goto('#/blocks');
  await button(page, 'Resume').waitFor();
  sights.blocksField = await blocks.look(page);
  return sights;
}
