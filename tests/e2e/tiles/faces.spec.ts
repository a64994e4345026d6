import { exportBackup, importBackup } from '../../support/backup';
import { expect, expectAccessible, PHONE, test } from '../../support/fixtures';
import {
  button,
  expectPosition,
  heading,
  moveAnyTile,
  NEARLY_SOLVED,
  openStats,
  positionOn,
  tile,
} from '../../support/tiles';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const ADDRESS = `#/tiles/board/${NEARLY_SOLVED}`;

async function choosePhoto(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a photo').click();
  await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
}

/** A wide PNG: a green square in the middle, and red to either side. */
async function widePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1200 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#f00';
    pen.fillRect(0, 0, 2400, 1200);
    pen.fillStyle = '#0f0';
    pen.fillRect(600, 0, 1200, 1200);
    return canvas.toDataURL();
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

/** The size of the picture on a tile, and the strongest colour near its top left corner. */
const pictureOn = (locator) =>
  locator.locator('img').evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(20, 20).getContext('2d');
    pen.drawImage(image, 0, 0);
    const [red, green] = pen.getImageData(10, 10, 1, 1).data;
    return `${image.naturalWidth}×${image.naturalHeight} ${red > green ? 'red' : 'green'}`;
  });

test('letters and pictures are remembered, and work offline', async ({ page, openOffline }) => {
  await openOffline(ADDRESS);
  await button(page, 'Size and faces').click();
  await page.getByRole('radio', { name: 'Letters' }).check();
  await page.reload();
  await expect(tile(page, 'H')).toHaveText('H');

  await button(page, 'Size and faces').click();
  await page.getByRole('radio', { name: 'Fox' }).check();
  await page.getByRole('switch', { name: 'Numbers on pictures' }).uncheck();
  await button(page, 'Close').click();
  await expect(tile(page, 8)).toHaveText('');
  const picture = tile(page, 8).locator('img');
  await expect(picture).toHaveAttribute('src', /fox/);
  await picture.evaluate((image) => image.decode());
});

test(
  'a photo is cropped, scaled down and kept, and a bad file costs nothing',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto(ADDRESS);
    await button(page, 'Size and faces').click();
    await choosePhoto(page, 'wide.png', await widePhoto(page));
    await expect(page.getByRole('radio', { name: 'Photo' })).toBeChecked();

    await choosePhoto(page, 'notes.png', Buffer.from('Not a picture.'));
    await expect(page.getByRole('alert')).toContainText('is no image');
    await choosePhoto(page, 'huge.png', Buffer.alloc(25_000_001));
    await expect(page.getByRole('alert')).toContainText('over 25 MB');

    await page.reload();
    expect(await pictureOn(tile(page, 1))).toBe('900×900 green');
    await button(page, 'Size and faces').click();
    await button(page, 'Remove photo').click();
    await expect(page.getByRole('radio', { name: 'Numbers' })).toBeChecked();
  },
);

test('a backup takes the photo, a result and a game to another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto(ADDRESS);
  await button(page, 'Size and faces').click();
  await choosePhoto(page, 'wide.png', await widePhoto(page));
  await expect(page.getByRole('radio', { name: 'Photo' })).toBeChecked();
  await button(page, 'Close').click();
  await tile(page, 4).click();
  await tile(page, 8).click();
  await button(page, 'New game').click();
  await expect(button(page, 'Hint')).toBeVisible();
  await moveAnyTile(page);
  const position = await positionOn(page);

  const other = await browser.newPage({ baseURL });
  await importBackup(other, await exportBackup(page));
  await other.goto('#/tiles');
  await expectPosition(other, position);
  expect(await pictureOn(tile(other, 1))).toBe('900×900 green');
  await openStats(other);
  await expect(other.getByText('1 game solved')).toBeVisible();
  await other.close();
});

for (const theme of ['light', 'dark', 'contrast', 'classic']) {
  test(`axe finds nothing in the ${theme} theme`, { tag: '@long' }, async ({ page }) => {
    await page.addInitScript((name) => localStorage.setItem('surefoot:theme', `"${name}"`), theme);
    await page.goto(ADDRESS);
    await button(page, 'Solve').click();
    await expect(heading(page, 'Shortest: 4 moves')).toBeVisible();
    await tile(page, 5).click({ button: 'right' });
    await expectAccessible(page);

    await page.keyboard.press('Escape');
    await tile(page, 4).click();
    await tile(page, 8).click();
    await expect(heading(page, 'Solved')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Size and faces').click();
    await expectAccessible(page);
    await openStats(page);
    await page.getByText('1 game solved').waitFor();
    await expectAccessible(page);
  });
}
