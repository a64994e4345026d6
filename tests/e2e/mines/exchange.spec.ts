import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from '../../support/fixtures';
import { boardAddress, button, clearBoard, statesOnScreen } from '../../support/mines';
import { factsIn, link, region } from '../../support/modes';

test.use({ reducedMotion: 'reduce' });

const ROWS = ['......', '......', '..*..*', '......'];
const MBF = Buffer.from([6, 4, 0, 2, 2, 2, 5, 2]);
const POSITION = '5x3x2\nHHHHH\n11211\n00000\n';
const FACTS = { Size: '6×4', Mines: '2', '3BV': '7' };

const source = (page) => page.getByLabel('Board to import');
const exported = (page) => page.getByLabel('Exported board');
const found = (page) => region(page, 'Your board');

async function choose(page, name, buffer) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('a shared link opens the same board in a fresh profile', async ({ page, browser }) => {
  await page.goto('#/mines/free/9x9/10/subset');
  const opening = await statesOnScreen(page);
  await button(page, 'Share board').click();
  const address = await exported(page).inputValue();
  await expectAccessible(page);

  const friend = await browser.newPage({ reducedMotion: 'reduce' });
  await friend.goto(address);
  expect(await statesOnScreen(friend)).toEqual(opening);
  await clearBoard(friend);
  await friend.goto(address.slice(0, -3));
  await expect(friend.getByRole('alert')).toContainText('incomplete');
  await friend.close();
});

test('a link opens with no network', async ({ page, openOffline }) => {
  await openOffline(boardAddress(ROWS, [0, 0]));
  await clearBoard(page);
});

test('a link to a board with nothing to play says so', async ({ page }) => {
  await page.goto(boardAddress(['...', '...', '..*'], [0, 0]));
  await expect(page.getByRole('alert')).toContainText('nothing to play');
});

test.describe('import', () => {
  test.beforeEach(({ page }) => page.goto('#/mines/import'));

  test('a pasted grid is offered a start that needs no guess', async ({ page }) => {
    await source(page).fill(`My board\n${ROWS.join('\n')}`);
    expect(await factsIn(found(page))).toEqual(FACTS);
    await expect(found(page)).toContainText('no start cell, but needs no guess');
    await expectAccessible(page);
    await link(page, 'Play').click();
    await expect(page.getByText('No guessing')).toBeVisible();
    await clearBoard(page);
  });

  test('a board says whether it needs a guess', async ({ page }) => {
    await source(page).fill('6x4:0,0,u000240');
    await expect(found(page)).toContainText('This board needs no guess');
    await source(page).fill('2x2:0,0,u1');
    await expect(found(page)).toContainText('needs a guess, from its start');
    await source(page).fill('..\n.*');
    await expect(found(page)).toContainText('needs a guess, wherever you start');
    await source(page).fill('**');
    await expect(found(page)).toContainText('no safe cell');
  });

  test('a board with nothing to play says so, and offers no game', async ({ page }) => {
    for (const [board, cause] of [
      ['**\n**', 'no safe cell'],
      ['..\n..', 'no mines'],
      ['3x3:0,0,u008', 'its start clears'],
    ]) {
      await source(page).fill(board);
      await expect(found(page).getByRole('status')).toContainText(cause);
      await expect(found(page).getByRole('status')).toContainText('nothing to play');
      await expect(found(page).getByRole('link')).toHaveCount(0);
    }
  });

  test('a board is not given a start that would clear it', async ({ page }) => {
    await source(page).fill('...\n...\n..*');
    await expect(found(page)).toContainText('one dig can clear it');
    await link(page, 'Play').click();
    await expect(page.getByRole('gridcell', { name: /hidden$/ })).toHaveCount(9);
  });

  test('a link to a level is its board', async ({ page }) => {
    await source(page).fill('https://example.org/#/mines/level/1');
    expect(await factsIn(found(page))).toMatchObject({ Size: '8×8', Mines: '8' });
  });

  for (const [way, give] of Object.entries({
    pasted: (page) => source(page).fill(POSITION),
    chosen: (page) => choose(page, 'game.mine', Buffer.from(POSITION)),
  })) {
    test(`a position that is ${way} links to its analysis`, async ({ page }) => {
      await give(page);
      await expect(region(page, 'Your position')).toContainText('does not say where the mines');
      await expectAccessible(page);
      await link(page, 'Analyse').click();
      await expect(page.getByLabel('Position to analyse')).toHaveValue(POSITION);
      await expect(region(page, '5×3, 2 mines')).toBeVisible();
      await page.reload();
      await expect(region(page, '5×3, 2 mines')).toBeVisible();

      await page.goBack();
      await expect(page.getByLabel('Position to analyse')).toBeHidden();
      await page.goto('#/mines/learn');
      await link(page, 'Analyse a position').click();
      await expect(page.getByLabel('Position to analyse')).toHaveValue('');
    });
  }

  test('a file is told by its content, whether chosen or dropped', async ({ page }) => {
    await choose(page, 'board.txt', MBF);
    await expect(found(page)).toContainText('MBF');
    expect(await factsIn(found(page))).toEqual(FACTS);

    const bytes = [...Buffer.from(`\ufeff${ROWS.join('\r\n')}`, 'utf16le')];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'board.mbf'));
      return transfer;
    }, bytes);
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(found(page)).toContainText('text grid');
    expect(await factsIn(found(page))).toEqual(FACTS);
  });

  test('what is broken or too large gets a message, as plain text', async ({ page }) => {
    await source(page).fill('..*\n\n.*');
    await expect(page.getByRole('alert')).toHaveText(/^Line 3: this row has 2 cells/);
    await expect(source(page)).toHaveValue('..*\n\n.*');
    await choose(page, '<b>big.txt', Buffer.alloc(2 ** 20 + 1, '.'));
    await expect(page.getByRole('alert')).toHaveText(/^<b>big\.txt: .* limit of 1 MB/);
    await expect(found(page)).toHaveCount(0);
    await choose(page, "it's {file} \\x41.sav", Buffer.from('SAVEFILE:1:x\nGAME:9:{line} \\u0042'));
    await expect(page.getByRole('alert')).toHaveText(
      "it's {file} \\x41.sav: Line 2: this is a saved game of “{line} \\u0042”, not of Mines.",
    );
  });

  test('a board is exported as a Tatham ID, an MBF and a text grid', async ({ page }) => {
    await source(page).fill('6x4:0,0,u000240');
    await page.getByRole('radio', { name: 'Tatham ID' }).check();
    await expect(exported(page)).toHaveValue(/^6x4:0,0,m[\da-f]{6}$/);

    for (const [name, file] of [
      ['MBF', MBF],
      ['Text grid', Buffer.from(`${ROWS.join('\n')}\n`)],
    ]) {
      await page.getByRole('radio', { name }).check();
      const download = page.waitForEvent('download');
      await button(page, 'Save file').click();
      expect(await readFile(await (await download).path())).toEqual(file);
    }
  });
});
