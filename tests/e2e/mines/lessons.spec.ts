import { LESSONS } from '../../../src/mines/coach/lessonTable';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import { button, cellNamed, deduce, heading, minefield, statesOnScreen } from '../../support/mines';
import { region } from '../../support/modes';

test.use(PHONE);

const SMALL_PHONE = { width: 360, height: 640 };

const sheet = (page) => page.locator('main section');
const tap = (page, name) => cellNamed(page, name).tap();

/** Turns to the last beat of a sheet, calling `onEach` on every one. */
async function readThrough(page, title, onEach = async () => {}) {
  const beats = region(page, title);
  await expect(beats.getByRole('paragraph')).toBeVisible();
  const counter = beats.getByText(/^\d+ of \d+$/);
  const count = (await counter.count()) > 0 ? Number((await counter.textContent()).slice(5)) : 1;
  await onEach();
  for (let number = 2; number <= count; number++) {
    // A key, since each tap on the same spot would first wait out the guard against double taps.
    await button(page, 'Next').press('Enter');
    await expect(counter).toHaveText(`${number} of ${count}`);
    await onEach();
  }
}

/** Asks for a hint, and does what its last sentence tells a screen reader to do. */
async function followHint(page, onEach = undefined) {
  await button(page, 'Hint').tap();
  await readThrough(page, 'Hint', onEach);
  const order = await region(page, 'Hint').getAttribute('aria-description');
  const [name] = order.match(/[A-Z]\d/);
  await cellNamed(page, name).click({ button: order.startsWith('Flag') ? 'right' : 'left' });
  await expect(region(page, 'Hint')).toBeHidden();
  await expect(region(page, 'Not that one')).toBeHidden();
}

for (const [index, { id }] of LESSONS.entries()) {
  test(`the hints of ${id} lead to its end, on a board that stays put`, async ({ page }) => {
    await page.setViewportSize(SMALL_PHONE);
    await page.goto(`#/mines/learn/${id}`);
    await expect(page.getByText(`Lesson ${index + 1} of 14`)).toBeVisible();
    await statesOnScreen(page);
    const place = await minefield(page).boundingBox();
    async function expectSteady() {
      expect(await minefield(page).boundingBox()).toEqual(place);
      await expect(sheet(page).getByRole('paragraph')).not.toHaveText(/\b[A-Z]\d/);
      const spill = await sheet(page).evaluate((each) => each.scrollHeight - each.clientHeight);
      expect(spill).toBe(0);
    }

    await readThrough(page, 'Watch', expectSteady);
    await button(page, 'Try it').tap();
    await expect(page.getByRole('heading', { name: /^(Dig|Flag|Chord|Guess)$/ })).toBeVisible();
    while (await region(page, 'Lesson complete').isHidden()) {
      await expectSteady();
      await followHint(page, expectSteady);
    }
    await expectSteady();
    await page.goto('#/mines/learn');
    await expect(page.getByRole('link', { name: `Lesson ${index + 1}, done` })).toBeVisible();
  });
}

test('a lesson is played with flags and chords, and leads on to the next', async ({ page }) => {
  await page.goto('#/mines/learn');
  await expect(page.getByRole('list', { name: 'Lessons' }).getByRole('listitem')).toHaveCount(14);
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Chording/ }).tap();
  await expect(region(page, 'Watch')).toContainText('This 1 already has its mine.');
  await expectAccessible(page);
  await tap(page, 'C2');
  await expect(region(page, 'Not that one')).toContainText('this time tap this 1 itself');
  await tap(page, 'C3');
  await expect(heading(page, 'Flag')).toBeVisible();
  await expect(region(page, 'Flag')).toHaveAccessibleDescription(/the 1 at D3/);
  await expectAccessible(page);
  await button(page, 'Flag mode').tap();
  await tap(page, 'E2');
  await expect(heading(page, 'Chord')).toBeVisible();
  await expect(button(page, 'Flag mode')).toHaveAttribute('aria-pressed', 'false');
  await tap(page, 'D2');
  await button(page, 'Next lesson').tap();
  await expect(heading(page, 'Corners')).toBeVisible();
  await expect(region(page, 'Watch')).toContainText('only at a corner');
});

test('a wrong move gets its proof, and the demonstration can be seen again', async ({ page }) => {
  await page.goto('#/mines/learn/numbers');
  await tap(page, 'C3');
  await expect(region(page, 'Not that one')).toContainText('No: this cell is a mine.');
  await expect(cellNamed(page, 'C3')).toHaveAccessibleName('C3, hidden');
  await readThrough(page, 'Not that one');
  await expect(region(page, 'Not that one')).toContainText('so that one is a mine');
  await button(page, 'Try it').tap();
  await expect(region(page, 'Flag')).toContainText('press and hold');
  await button(page, 'Flag mode').tap();
  await expect(region(page, 'Flag')).toContainText('Tap to flag this cell.');
  await button(page, 'Watch again').tap();
  await expect(region(page, 'Watch')).toContainText('counts the mines');
  for (const name of ['C3', 'E5', 'F5']) await tap(page, name);
  await expect(region(page, 'Lesson complete')).toBeVisible();
});

test('a lesson survives a double tap, a turn of the phone, Back and a reload', async ({ page }) => {
  await page.goto('#/mines/learn');
  await page.getByRole('link', { name: /^1-1 at a wall/ }).tap();
  await button(page, 'Next').tap();
  const start = await statesOnScreen(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(region(page, 'Watch')).toContainText('2 of 3');
  expect(await statesOnScreen(page)).toEqual(start);

  await cellNamed(page, 'C2').tap({ trial: true });
  const { x, y, width, height } = await cellNamed(page, 'C2').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(cellNamed(page, 'C2')).toHaveAccessibleName('C2, 2');
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(region(page, 'Dig')).toContainText('Use these numbers');
  await button(page, 'Flag mode').tap();
  await expect(region(page, 'Not that one')).toBeHidden();

  await page.reload();
  await expect(region(page, 'Watch')).toContainText('1 of 3');
  expect(await statesOnScreen(page)).toEqual(start);
  await page.goBack();
  await expect(page.getByText('0 of 14 done.')).toBeVisible();
});

test('drills of a pattern are endless, name it in their hints and show why', async ({ page }) => {
  await page.goto('#/mines/learn/1-2-1/drill');
  for (const number of [1, 2]) {
    await expect(page.getByText(`Drill ${number}`)).toBeVisible();
    await expect(region(page, 'Dig')).toHaveAccessibleDescription(/the 1 at .*the 2 at .*the 1 at/);
    const [safe] = (await deduce(page)).safe;
    const place = await minefield(page).boundingBox();
    const sentences = [];
    await button(page, 'Hint').tap();
    await readThrough(page, 'Hint', async () => {
      sentences.push(await region(page, 'Hint').getByRole('paragraph').textContent());
    });
    expect(sentences.join(' ')).toContain('the 1-2-1 pattern');
    await tap(page, safe);
    await button(page, 'Show why').tap();
    await expect(region(page, 'The proof')).toContainText('Right: this cell is safe.');
    await readThrough(page, 'The proof');
    await expect(cellNamed(page, safe)).toHaveAttribute('data-mark', 'safe');
    await button(page, 'Done').tap();
    expect(await minefield(page).boundingBox()).toEqual(place);
    await button(page, 'Next drill').tap();
  }
});
