import { expect, expectAccessible, PHONE, setHidden, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { freezeTime, openYard, prefer, recordVibrations } from './yard';

const { button, cellNamed, figure, minefield, press } = mines;

test.use({ ...PHONE, serviceWorkers: 'block' });

test('the clock waits for the first move, and stops in a pause and in the background', async ({
  page,
}) => {
  await page.clock.install();
  await openYard(page);
  await freezeTime(page);
  async function expectAfter(seconds, time) {
    await page.clock.runFor(seconds * 1000);
    await expect(figure(page, 'Time')).toHaveText(time);
  }
  await press(page, 'C3');
  await expectAfter(5, '0:00');
  await press(page, 'E1');
  await expectAfter(3, '0:03');

  await button(page, 'Pause').tap();
  await expect(minefield(page)).toBeHidden();
  await expectAfter(60, '0:03');
  await button(page, 'Resume').tap();
  await expectAfter(2, '0:05');

  await setHidden(page, true);
  await expectAfter(60, '0:05');
  await setHidden(page, false);
  await expectAfter(1, '0:06');
});

test('a move touches only the cells that it changed, and a tick none', async ({ page }) => {
  await openYard(page);
  await minefield(page).evaluate((grid) => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        window.touched.add(element.closest('[aria-label]').ariaLabel);
      }
    }).observe(grid, { subtree: true, attributes: true, childList: true, characterData: true });
  });
  await press(page, 'E1');
  await expect(figure(page, 'Time')).not.toHaveText('0:00');
  expect(await page.evaluate(() => [...window.touched])).toEqual(['E1, 2']);
});

test('a hidden mine looks like any other hidden cell in the DOM', async ({ page }) => {
  await openYard(page);
  const markups = await page
    .getByRole('gridcell', { name: /hidden/ })
    .evaluateAll((cells) =>
      cells.map((cell) => cell.outerHTML.replace(/(id|aria-label|aria-colindex)=".*?"/g, '')),
    );
  expect(markups).toHaveLength(55);
  expect(new Set(markups).size).toBe(1);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`with motion set to ${reducedMotion}, a loss ${reducedMotion === 'reduce' ? 'is still' : 'animates only transform and opacity'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openYard(page);
    const animated = await cellNamed(page, 'E4').evaluate(async (cell) => {
      cell.click();
      await Promise.resolve();
      const frames = document.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
      return [...new Set(frames.flatMap(Object.keys))].filter(
        (key) => !/offset|easing|composite/i.test(key),
      );
    });
    expect(animated.sort()).toEqual(reducedMotion === 'reduce' ? [] : ['opacity', 'transform']);
    await expect(cellNamed(page, 'D1')).toHaveAccessibleName('D1, mine');
  });
}

test('a win throws confetti that takes no taps and leaves nothing behind', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('#/mines/level/1');
  await page.evaluate(() => {
    window.confetti = [];
    new MutationObserver((changes) => {
      for (const sky of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const seen = { isDrawn: false, taps: getComputedStyle(sky).pointerEvents };
        window.confetti.push(seen);
        const look = () => {
          seen.isDrawn = sky
            .getContext('2d')
            .getImageData(0, 0, sky.width, sky.height)
            .data.some(Boolean);
          if (!seen.isDrawn && sky.isConnected) requestAnimationFrame(look);
        };
        look();
      }
    }).observe(document.body, { childList: true });
  });
  await mines.clearBoard(page);
  await expect
    .poll(() => page.evaluate(() => window.confetti))
    .toEqual([{ isDrawn: true, taps: 'none' }]);
  await expect(page.locator('body > *')).toHaveCount(1);
});

test('flags, mines and wins sound and feel different, until they are switched off', async ({
  page,
}) => {
  const vibrations = await recordVibrations(page);
  await page.addInitScript(() => {
    window.voices = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.voices++;
      start.call(this, when);
    };
  });
  const voices = () =>
    page.evaluate(() => new Promise((done) => setTimeout(() => done(window.voices))));
  await page.goto('#/mines/level/1');
  await press(page, await mines.findMine(page));
  const mine = await mines.findMine(page);
  await button(page, 'Flag mode').tap();
  await press(page, mine);
  await button(page, 'Flag mode').tap();
  await mines.clearBoard(page);
  expect(new Set((await vibrations()).map(String)).size).toBe(3);
  const played = await voices();
  expect(played).toBeGreaterThan(10);

  await button(page, 'More').tap();
  await button(page, 'Mute').tap();
  await page.getByRole('link', { name: 'Settings' }).tap();
  await page.getByRole('switch', { name: 'Haptics' }).uncheck();
  await page.goBack();
  await button(page, 'Retry').tap();
  await mines.loseGame(page);
  expect(await vibrations()).toHaveLength(3);
  expect(await voices()).toBe(played);
});

test('blocked audio never stops play', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('#/mines/level/1');
  await mines.clearBoard(page);
  expect(errors).toEqual([]);
});

test('the chosen theme is there before the app’s code is', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

/** The weakest contrast of any digit on either shade of any terrain's ground, and of turf on ground. */
function weakestContrasts() {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const probe = document.body.appendChild(document.createElement('i'));
  function luminance(token) {
    probe.style.color = `var(--${token})`;
    pen.fillStyle = getComputedStyle(probe).color;
    pen.fillRect(0, 0, 1, 1);
    const linear = (byte) => (byte < 11 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = Array.from(pen.getImageData(0, 0, 1, 1).data, linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const contrast = (...tokens) =>
    Math.max(...tokens.map(luminance)) / Math.min(...tokens.map(luminance));
  const weakest = (tokens) =>
    Math.min(
      ...['0', '1', '2', '3'].flatMap((terrain) => {
        probe.dataset.terrain = terrain;
        return tokens.flatMap((token) => [
          contrast(token, 'ground'),
          contrast(token, 'ground-shade'),
        ]);
      }),
    );
  return {
    digits: weakest([...'12345678'].map((digit) => `digit-${digit}`)),
    turf: weakest(['turf', 'turf-lit']),
  };
}

for (const theme of ['light', 'dark', 'contrast', 'classic']) {
  test(`axe finds nothing in the ${theme} theme, and its digits have contrast`, async ({
    page,
  }) => {
    await prefer(page, { theme, 'mines.dimFinished': true });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('#/mines/level/1');
    await button(page, 'Hint').tap();
    await button(page, 'Next').tap();
    await expectAccessible(page);
    await button(page, 'Close').tap();
    await mines.clearBoard(page);
    await expectAccessible(page);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText(
      'Middle, both buttons',
    );
    await expectAccessible(page);
    for (const [address, landmark] of [
      ['#/', 'Meadow'],
      ['#/settings', 'Controls'],
      ['#/mines/level/9', 'Level 9 is locked'],
    ]) {
      await page.goto(address);
      await mines.heading(page, landmark).waitFor();
      await expectAccessible(page);
    }
    const { digits, turf } = await page.evaluate(weakestContrasts);
    expect(digits).toBeGreaterThanOrEqual(4.5);
    expect(turf).toBeGreaterThan(1.5);
  });
}
