import { LONGEST_SCHEDULE } from '../../../src/mines/coach/schedule';
import { exportBackup, importBackup } from '../../support/backup';
import { expect, PHONE, test } from '../../support/fixtures';
import { button, cellNamed, heading, statesOnScreen } from '../../support/mines';
import { link, region } from '../../support/modes';
import { result, seedResults } from '../../support/seededProgress';
import { recordFrom } from '../../unit/mines/coach/support';
import { spokenBeats } from './reading';

test.use({ ...PHONE, reducedMotion: 'reduce', timezoneId: 'UTC' });

// Row 3 reads 1 1 1 1 1, so C2 is safe by 1-1. B1 is a lucky dig, and B2 is a mine.
const ROWS = ['*...*', '.*..*', '.....', '.....', '.....'];
const game = (outcome, ...moves) =>
  result('free/5x5/4', { outcome, replay: recordFrom(ROWS, [0, 3], moves) });
const ONE_MISTAKE = game('lost', 'dig B2');
const TWO_MISTAKES = game('lost', 'dig B1', 'dig B2');
const FAULTLESS = game('abandoned', 'dig C2');

const alert = (page) => page.getByRole('alert');
const expectPlace = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

async function openOn(page, date) {
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto('#/mines/learn');
  await link(page, 'Your mistakes').tap();
}

async function solve(page, onward) {
  await cellNamed(page, 'C2').tap();
  await expect(heading(page, 'Well found')).toBeVisible();
  if (onward) await button(page, onward).tap();
}

test('Drill this opens the position shown, and the address of a game still has them all', async ({
  page,
}) => {
  await seedResults(page, [TWO_MISTAKES]);
  await page.goto('#/mines/review/seeded0');
  // A stored free game turns Expert figures on, so the review opens on its pace.
  await button(page, 'Pace').tap();
  for (const [move, title] of [
    ['Dig B1', 'What was safe'],
    ['Dig B2', 'Why you lost'],
  ]) {
    await expect(heading(page, move)).toBeVisible();
    await button(page, 'Why?').tap();
    await spokenBeats(region(page, title));
    const shown = await statesOnScreen(page);
    await button(page, 'Drill this').tap();
    await expectPlace(page, '1 of 1');
    expect(await statesOnScreen(page)).toEqual(shown);
    await page.reload();
    await expectPlace(page, '1 of 1');
    expect(await statesOnScreen(page)).toEqual(shown);
    await solve(page);
    await page.goBack();
    await button(region(page, title), 'Close').tap();
    await button(page, 'Step forward').tap();
  }

  await page.goto('#/mines/learn/mistakes/seeded0');
  await expectPlace(page, '1 of 2');
  await expect(cellNamed(page, 'B1')).toHaveAccessibleName('B1, 2');
  for (const move of ['3', 'last']) {
    await page.goto(`#/mines/learn/mistakes/seeded0/${move}`);
    await expect(alert(page)).toContainText('Nothing to drill');
  }
});

test('a mistake that is put right comes back after 3 days and after 7, and then retires', async ({
  page,
}) => {
  await seedResults(page, [ONE_MISTAKE]);
  for (const [day, eve, next] of [
    ['2027-01-04', '2027-01-06', 'Thursday 7 January'],
    ['2027-01-07', '2027-01-13', 'Thursday 14 January'],
  ]) {
    await openOn(page, day);
    await solve(page, 'Finish');
    await expect(alert(page)).toHaveText(
      `That is all of them. Well put right. The next comes back on ${next}.`,
    );
    await page.reload();
    await openOn(page, eve);
    await expect(alert(page)).toHaveText(`Nothing to drill today. The next comes back on ${next}.`);
  }
  await openOn(page, '2027-01-14');
  await solve(page, 'Finish');
  await openOn(page, '2028-01-14');
  await expect(alert(page)).toHaveText('You have put them all right for good.');
});

test('a hint or a slip keeps a mistake due, even if it is solved again after a reload', async ({
  page,
}) => {
  await seedResults(page, [ONE_MISTAKE]);
  for (const aid of [button(page, 'Hint'), cellNamed(page, 'A1')]) {
    await openOn(page, '2027-01-04');
    await aid.tap();
    await button(page, 'Close').tap();
    await page.reload();
    await solve(page);
    await page.reload();
    await solve(page, 'Finish');
    await expect(alert(page)).toContainText('will be here next time');
  }
  await openOn(page, '2027-01-04');
  await expectPlace(page, '1 of 1');
});

test('the list stays as it was through a double tap, a reload and Back', async ({ page }) => {
  await seedResults(page, [ONE_MISTAKE, TWO_MISTAKES]);
  await openOn(page, '2027-01-04');
  await expectPlace(page, '1 of 3');
  await solve(page);
  await button(page, 'Next drill').click({ trial: true });
  await button(page, 'Next drill').dblclick();
  await expectPlace(page, '2 of 3');
  const second = await statesOnScreen(page);
  await page.reload();
  await expectPlace(page, '2 of 3');
  expect(await statesOnScreen(page)).toEqual(second);
  await solve(page, 'Next drill');
  await page.goto('#/settings');
  await expect(heading(page, 'Settings')).toBeVisible();
  await page.goBack();
  await expectPlace(page, '3 of 3');

  await openOn(page, '2027-01-04');
  await expectPlace(page, '1 of 1');
});

test('a waiting mistake comes back though its game is no longer among the last 50', async ({
  page,
}) => {
  await seedResults(page, [TWO_MISTAKES, ...Array(50).fill(FAULTLESS)]);
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  await page.goto('#/mines/learn/mistakes/seeded0/2');
  await solve(page, 'Finish');
  await openOn(page, '2027-01-07');
  await expectPlace(page, '1 of 1');
  await expect(cellNamed(page, 'B1')).toHaveAccessibleName('B1, 2');
});

test('a backup adds what another device has put right to what this one has', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newPage({ ...PHONE, baseURL, timezoneId: 'UTC' });
  for (const [index, device] of [page, other].entries()) {
    await seedResults(device, [TWO_MISTAKES]);
    await device.clock.setFixedTime('2027-01-04T12:00Z');
    await device.goto(`#/mines/learn/mistakes/seeded0/${index + 1}`);
    await solve(device, 'Finish');
  }
  await importBackup(page, await exportBackup(other));
  await openOn(page, '2027-01-05');
  await expect(alert(page)).toContainText('Nothing to drill today');
  await openOn(page, '2027-01-07');
  await expectPlace(page, '1 of 2');
});

test('a full schedule makes room by forgetting what retired first', async ({ page }) => {
  await seedResults(page, [ONE_MISTAKE]);
  await page.evaluate((count) => {
    for (let move = 0; move < count; move++) {
      const progress = { timesRight: 3, on: move === 7 ? '2026-01-01' : '2026-06-01' };
      localStorage.setItem(`surefoot:note.mines.mistake.old.${move}`, JSON.stringify(progress));
    }
  }, LONGEST_SCHEDULE);
  await openOn(page, '2027-01-04');
  await solve(page, 'Finish');
  await expect(alert(page)).toContainText('comes back on Thursday 7 January');
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes('mines.mistake.'))).toHaveLength(LONGEST_SCHEDULE);
  expect(keys).not.toContain('surefoot:note.mines.mistake.old.7');
});
