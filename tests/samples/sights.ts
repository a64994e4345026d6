import * as blocks from '../support/blocks';
import { setHidden } from '../support/fixtures';
import { button, figure, statesOnScreen } from '../support/mines';
import { factsIn, link, region } from '../support/modes';
import { clearPuzzle, puzzleLabels } from '../support/puzzles';
import * as tiles from '../support/tiles';

export const CLASSIC = '#/mines/classic/20x20/110';

export const PUZZLE_UNDER_WAY = '#/mines/trail/31';

export const RELAXED = '#/mines/free/16x16/40';

/** What a player can see of everything that a sample holds. An older one has only some of it. */
export async function sightsOf(page, race = undefined) {
  const textsOf = (...labels) =>
    Promise.all(labels.map((each) => figure(page, each).textContent()));
  const sights = {};

  await page.goto('#/mines/levels');
  sights.level1 = await page.getByRole('link', { name: /^Level 1,/ }).getAttribute('aria-label');
  await page.goto('#/');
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
  sights.graded = await page.getByRole('radio', { name: 'Beginner, One inside another' }).count();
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
  return {
    ...sights,
    ...(await puzzleSightsOf(page)),
    ...(race && (await rewardSightsOf(page, race))),
  };
}

async function rewardSightsOf(page, race) {
  const sights = {};
  await page.goto('#/mines/levels');
  sights.seal = await page
    .getByRole('link', { name: /^Level 1,/ })
    .getAttribute('aria-description');
  await page.goto(race);
  sights.raced = await page.getByRole('progressbar', { name: 'You' }).getAttribute('aria-valuenow');
  sights.raceBoard = (await statesOnScreen(page)).map(String);
  await page.goto(RELAXED);
  await page.getByText('Relaxed', { exact: true }).waitFor();
  sights.relaxedBoard = (await statesOnScreen(page)).map(String);
  await page.goto('#/stats');
  await page.getByRole('radio', { name: 'Rush' }).check();
  sights.rush = await factsIn(region(page, 'Best scores'));
  return sights;
}

/** It ends by clearing the puzzle under way, since only its result tells of its stopped dig. */
async function puzzleSightsOf(page) {
  const namesOf = async (name) => {
    const links = page.getByRole('link', { name });
    await links.first().waitFor();
    return links.evaluateAll((all) => all.map((each) => each.ariaLabel));
  };
  const sights = {};

  await page.goto('#/mines/trail');
  sights.trail = await namesOf(/^Puzzle \d+,/);
  await page.goto('#/mines/calendar');
  sights.dailyPuzzle = (await namesOf(/^Puzzle of/)).at(-1);

  await page.goto(PUZZLE_UNDER_WAY);
  sights.puzzleBoard = await puzzleLabels(page);
  await clearPuzzle(page);
  await page.goto('#/stats');
  await page.getByRole('radio', { name: 'The Trail' }).check();
  sights.trailTally = await factsIn(region(page, 'The Trail'));
  const history = await region(page, 'The Trail').getByRole('listitem').allTextContents();
  sights.stoppedDigs = history.map((game) => Number(/(\d+)\sstopped/.exec(game)?.[1] ?? 0));
  return sights;
}
