import { HIDDEN } from '../../../src/mines/rules/position';
import { expect, PHONE, test } from '../../support/fixtures';
import { button, cellNamed, heading } from '../../support/mines';
import { region } from '../../support/modes';
import { result, seedResults } from '../../support/seededProgress';
import { CLASSIC, hintsOfGrade, recordFrom } from '../../unit/mines/coach/support';
import { atEachBeat, cellWidth, spokenBeats } from './reading';

test.use({ ...PHONE, reducedMotion: 'reduce' });

// Row 3 reads 2 2 2 1, so A2 and B2 are mines and C2 is safe.
const PAIR = ['...*', '**.*', '....', '....'];
// Row 3 reads 1 1 1 1 1, so C2 is safe by 1-1, and nothing is known of row 1.
const WALL = ['*...*', '.*..*', '.....', '.....', '.....'];
const FIFTY_FIFTY = ['*.', '..', '..'];

const seed = (page, outcome, replay) =>
  seedResults(page, [result('free/9x9/10', { outcome, replay })]);
const marked = (page, mark) => page.locator(`[role=gridcell][data-mark=${mark}]`);

for (const [cause, record, fatal, opening] of [
  ['a proven mine', recordFrom(PAIR, [0, 3], ['dig B2']), 'B2', 'This cell was a mine'],
  ['a needless risk', recordFrom(WALL, [0, 3], ['dig B2']), 'B2', 'Nothing proved that this cell'],
  [
    'a chord',
    recordFrom(PAIR, [0, 3], ['flag C2', 'flag A2', 'chord B3']),
    'B2',
    'This cell was a mine',
  ],
]) {
  test(`a loss by ${cause} starts with the fatal cell, and only then shows what was safe`, async ({
    page,
  }) => {
    await seed(page, 'lost', record);
    await page.goto('#/mines/review/seeded0/why');
    const why = region(page, 'Why you lost');
    await expect(why.getByRole('paragraph')).toContainText(opening);
    await expect(why).toHaveAccessibleDescription(new RegExp(fatal));
    await expect(cellNamed(page, fatal)).toHaveAttribute('data-mark', 'hit');
    await expect(marked(page, 'safe')).toHaveCount(0);
    expect(await spokenBeats(why)).toContain('But C2 was provably safe, and here is why.');
    await expect(cellNamed(page, 'C2')).toHaveAttribute('data-mark', 'safe');
  });
}

test('a life lost in mid-game to a forced guess is told in the same way', async ({ page }) => {
  await seed(
    page,
    'cleared',
    recordFrom(FIFTY_FIFTY, [0, 2], ['dig A1', 'dig B1'], { ...CLASSIC, lives: 3 }),
  );
  await page.goto('#/mines/review/seeded0');
  // A stored free game turns Expert figures on, so the review opens on its pace.
  await button(page, 'Pace').tap();
  await expect(heading(page, 'Dig A1')).toBeVisible();
  await button(page, 'Why?').tap();
  const sheet = region(page, 'What went wrong');
  await expect(cellNamed(page, 'A1')).toHaveAttribute('data-mark', 'hit');
  expect(await spokenBeats(sheet)).toEqual([
    'No cell was provably safe, and the chance of a mine in A1 was 50%.',
    'Nothing is provably safe, and A1 has the least chance of a mine: 50%.',
  ]);
  await expect(button(sheet, 'Drill this')).toBeVisible();
});

test('a blind first dig has no drill to offer', async ({ page }) => {
  await seed(page, 'lost', recordFrom(FIFTY_FIFTY, null, ['dig A1'], CLASSIC));
  await page.goto('#/mines/review/seeded0/why');
  await spokenBeats(region(page, 'Why you lost'));
  await button(page, 'Done').tap();
  await expect(heading(page, 'Dig A1')).toBeVisible();
});

for (const grade of ['chain', 'count']) {
  test(`on an Expert board, a ${grade} keeps one height of sheet and cells of 28 px`, async ({
    page,
  }) => {
    const shape = { width: 30, height: 16, mineCount: 99 };
    const [{ record, position }] = hintsOfGrade(grade, 1, { shape });
    const cell = record.board.mines.findLast((mine) => position.cells[mine] === HIDDEN);
    await seed(page, 'lost', {
      ...record,
      moves: [...record.moves, { action: 'dig', cell, at: 0 }],
    });
    await page.goto('#/mines/review/seeded0/why');
    const why = region(page, 'Why you lost');
    const heights = [];
    await atEachBeat(why, async () => {
      heights.push(Math.round((await why.boundingBox()).height));
      expect(await cellWidth(page)).toBeGreaterThanOrEqual(28);
    });
    expect(heights.length).toBeGreaterThan(3);
    expect(heights).toEqual(heights.map(() => heights[0]));
  });
}

for (const [width, height] of [
  [360, 640],
  [844, 390],
]) {
  test(`at ${width}×${height}, the sheet is no taller when it offers a drill`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await seed(page, 'lost', recordFrom(PAIR, [0, 3], ['dig B2']));
    await page.goto('#/mines/review/seeded0/why');
    const why = region(page, 'Why you lost');
    const heights = new Set();
    await atEachBeat(why, async () => heights.add(Math.round((await why.boundingBox()).height)));
    await expect(button(why, 'Drill this')).toBeInViewport({ ratio: 1 });
    expect([...heights]).toHaveLength(1);
  });
}
