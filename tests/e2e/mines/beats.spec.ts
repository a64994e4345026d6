import { LEVELS } from '../../../src/mines/modes/levels';
import { levelBoard } from '../../../src/mines/modes/seededBoards';
import { rowsOf } from '../../../src/mines/rules/board';
import { coordinates } from '../../../src/mines/rules/field';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { boardAddress, button, cellNamed, figure, minefield, press } from '../../support/mines';
import { region, trailDoor } from '../../support/modes';
import { centreOf, touchscreen } from '../../support/touch';
import { hintsOfGrade } from '../../unit/mines/coach/support';
import { prefer } from './yard';
import { BACKSTAGE, putRecord } from '../../support/database';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

test.beforeEach(({ page }) => prefer(page, { 'mines.lockDirection': true }));

// Row 3 reads 1 1 1 1 1 1 1 1.
const WALL = boardAddress(['..*.....', '.*..*..*', '........', '........'], [0, 3]);

const hint = (page) => region(page, 'Hint');
const sentence = (page) => hint(page).getByRole('paragraph');
const cellSize = async (page) => (await page.getByRole('gridcell').first().boundingBox()).width;

/** The names of the cells that wear a mark. */
const marked = (page, mark) =>
  page
    .locator(`[data-mark=${mark}]`)
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(',')[0]).join(' '));

/** Resumes a game at a position whose hint has this grade, and asks for it. Gives its beats. */
async function askForHint(page, grade, isWanted) {
  const shape = { width: 16, height: 16, mineCount: 50 };
  const found = hintsOfGrade(grade, 6, { shape, perBoard: 1 }).find(({ hint }) => isWanted(hint));
  const data = { id: grade, record: found.record, elapsed: 0, startedOn: null, retried: false };
  await page.goto('#/mines/level/1');
  await minefield(page).waitFor();
  await page.goto(BACKSTAGE);
  const save = { version: 2, savedAt: 1, stamp: grade, data };
  await putRecord(page, 'saves', ['mines', '/mines/free/16x16/50'], save);
  await page.goto('./#/mines/free/16x16/50');
  await button(page, 'Hint').tap();
  await hint(page).waitFor();
  return found.hint.beats;
}

test('Next, Back and a swipe move through the beats, and each draws one thing more', async ({
  page,
}) => {
  await page.goto(WALL);
  await button(page, 'Hint').tap();
  await expect(sentence(page)).toHaveText('This 1 needs one mine, in the blue cells.');
  await expect(hint(page)).toHaveAccessibleDescription(
    'The 1 at A3 needs one mine, in the cells A2 and B2.',
  );
  await expect(page.getByRole('status')).toContainText('The 1 at A3 needs one mine');
  expect([await marked(page, 'clues'), await marked(page, 'grouped')]).toEqual(['A3', 'A2 B2']);
  await expect(page.getByText('1 mine', { exact: true })).toHaveCount(1);

  await button(page, 'Next').tap();
  await expect(sentence(page)).toHaveText('This 1 needs one mine, in the orange cells.');
  expect([await marked(page, 'shared'), await marked(page, 'safe')]).toEqual(['A2 B2', '']);
  await expect(page.getByText('1 mine', { exact: true })).toHaveCount(2);
  await expectAccessible(page);

  const screen = await touchscreen(page);
  const middle = await centreOf(sentence(page));
  async function swipe(across) {
    screen.advance(600);
    await screen.down(middle);
    for (const share of [0.5, 1]) await screen.move({ ...middle, x: middle.x + across * share });
    await screen.up();
  }
  await swipe(-90);
  await expect(sentence(page)).toContainText('its other cell is safe (the 1-1 pattern)');
  expect(await marked(page, 'safe')).toBe('C2');
  await swipe(-90);
  await expect(cellNamed(page, 'C2')).toHaveAccessibleName('C2, hidden');
  await swipe(90);
  await expect(hint(page)).toContainText('2 of 3');
  await button(hint(page), 'Back').tap();
  await expect(hint(page)).toContainText('1 of 3');

  // The player finishes the thought alone.
  await press(page, 'C2');
  await expect(hint(page)).toBeHidden();
  await expect(page.locator('[data-mark]')).toHaveCount(0);
});

test('a supposition is a ghost, numbers count down, and only the last beat concludes', async ({
  page,
}) => {
  const beats = await askForHint(page, 'chain', (each) => !each.beats.at(-1).picture.tally);
  const board = await minefield(page).boundingBox();
  let supposed;
  for (let beat = 1; beat < beats.length; beat++) {
    await expect(hint(page)).toContainText(`${beat} of ${beats.length}`);
    const words = await sentence(page).textContent();
    if (words.startsWith('Suppose')) supposed = await marked(page, 'ghostMines');
    if (words.includes('too many')) await expect(page.getByText('−1')).toBeVisible();
    expect(await marked(page, 'safe')).toBe('');
    expect(await minefield(page).boundingBox()).toEqual(board);
    await button(page, 'Next').tap();
  }
  await expect(sentence(page)).toHaveText('That cannot be, so this cell is safe.');
  expect([await marked(page, 'safe'), await marked(page, 'ghostMines')]).toEqual([supposed, '']);
});

test('a count keeps its sum on screen, with cells that can be read, in a sheet of one height', async ({
  page,
}) => {
  const beats = await askForHint(page, 'count', (each) => each.beats.length > 10);
  const sheet = await hint(page).boundingBox();
  const sum = page.locator('[data-overlay=sum]');
  for (const [index, { picture }] of beats.entries()) {
    await expect(hint(page)).toContainText(`${index + 1} of ${beats.length}`);
    if (picture.tally) await expect(sum).toContainText(/50−\d+.*=/);
    expect(await cellSize(page)).toBeGreaterThanOrEqual(28);
    expect(await hint(page).boundingBox()).toEqual(sheet);
    if (index < beats.length - 1) await button(page, 'Next').tap();
  }
  await expect(page.locator('[data-mark=safe]').first()).toBeInViewport({ ratio: 1 });
  // The cells that are left lie too far apart for one view.
  await expect(page.locator('[data-overlay=arrow]').first()).toBeInViewport();
});

test('a hint keeps the zoom that the player chose', async ({ page }) => {
  const board = levelBoard(LEVELS[19]);
  await page.goto(boardAddress(rowsOf(board), coordinates(board, board.start)));
  await minefield(page).focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press('+');
  await expect.poll(() => cellSize(page)).toBeGreaterThan(45);
  const own = await cellSize(page);
  await button(page, 'Hint').tap();
  await expect(page.locator('[data-mark=clues]').first()).toBeInViewport({ ratio: 1 });
  expect(await cellSize(page)).toBe(own);
  await button(page, 'Close').tap();
  await expect(hint(page)).toBeHidden();
  expect(await cellSize(page)).toBe(own);
});

test.describe('a hint’s charge', () => {
  /** Holds the worker's answers back, and gives a function that lets them go. */
  async function stallWorker(page) {
    const [worker] = page.workers();
    await worker.evaluate(() => {
      const [send, held] = [postMessage, []];
      self.postMessage = (message) =>
        message.type === 'begun' ? send(message) : held.push(message);
      self.release = () => {
        self.postMessage = send;
        held.forEach((message) => send(message));
      };
      self.heldCount = () => held.length;
    });
    return async () => {
      await expect.poll(() => worker.evaluate(() => heldCount())).toBeGreaterThan(0);
      await worker.evaluate(() => release());
    };
  }

  test.beforeEach(async ({ page }) => {
    await page.goto('#/');
    await page.getByRole('link', { name: /^Play Level 1/ }).tap();
    await minefield(page).waitFor();
  });

  for (const [what, leave, comeBack] of [
    ['goes Back', (page) => page.goBack(), (page) => page.goForward()],
    ['pauses', (page) => button(page, 'Pause').tap(), (page) => button(page, 'Resume').tap()],
    ['opens More', (page) => button(page, 'More').tap(), (page) => page.keyboard.press('Escape')],
  ]) {
    test(`is not made if the player ${what} while it loads`, async ({ page }) => {
      await button(page, 'Flag mode').tap();
      await press(page, 'A5');
      const release = await stallWorker(page);
      await button(page, 'Hint').tap();
      await leave(page);
      await expect(button(page, 'Flag mode').or(trailDoor(page)).first()).toBeVisible();
      await release();
      await comeBack(page);
      await minefield(page).waitFor();
      // The worker answers in order, so a later hint shows that the first has come and gone.
      await press(page, 'D3');
      await expect(cellNamed(page, 'D3')).toHaveAccessibleName('D3, flag');
      await button(page, 'Hint').tap();
      await hint(page).waitFor();
      await expect(figure(page, 'Hints left')).toHaveText('2');
    });
  }

  test('outlasts a tap that opens nothing, a reload, and flagging along', async ({ page }) => {
    await press(page, 'A4');
    await button(page, 'Hint').tap();
    const first = await hint(page).getAttribute('aria-description');
    const [mine] = (await marked(page, 'mines')).split(' ');
    for (const meanwhile of [
      () => press(page, 'D8'),
      () => page.reload(),
      () => cellNamed(page, mine).click({ button: 'right' }),
    ]) {
      await button(page, 'Close').tap();
      await expect(hint(page)).toBeHidden();
      await meanwhile();
      await button(page, 'Hint').tap();
      await expect(hint(page)).toHaveAccessibleDescription(first);
      await expect(figure(page, 'Hints left')).toHaveText('2');
    }
  });
});
