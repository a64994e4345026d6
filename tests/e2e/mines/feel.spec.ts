import { expect, expectAccessible, PHONE, setHidden, test } from '../../support/fixtures';
import * as mines from '../../support/mines';
import { trailDoor } from '../../support/modes';
import { freezeTime, openYard, prefer, recordVibrations } from './yard';

const { button, cellNamed, figure, minefield, press } = mines;

test.use({ ...PHONE, serviceWorkers: 'block' });

/** D1 is a mine, and digging E1 and E2 wins. */
const NEARLY_WON = mines.boardAddress(['...*.', '...*.', '...**', '...**', '...**'], [0, 0]);

async function win(page) {
  await mines.statesOnScreen(page);
  for (const name of ['E1', 'E2']) await press(page, name);
  await mines.heading(page, 'Cleared').waitFor();
}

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
  test(`with motion set to ${reducedMotion}, a loss ${reducedMotion === 'reduce' ? 'shakes nothing' : 'animates only transform and opacity'}`, async ({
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
  await page.goto(NEARLY_WON);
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
  await win(page);
  await expect
    .poll(() => page.evaluate(() => window.confetti))
    .toEqual([{ isDrawn: true, taps: 'none' }]);
  await expect(page.locator('body > *')).toHaveCount(1);
});

/** Keeps the pitch of each note that the page plays. Call the result for those since the last call. */
async function recordSounds(page) {
  await page.addInitScript(() => {
    window.pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 0) window.pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  // A sound waits for a frame and then for a timer. Doing the same puts this behind it in both queues.
  return () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return window.pitches.splice(0);
    });
}

test('flags, mines and wins sound and feel different, until they are switched off', async ({
  page,
}) => {
  const vibrations = await recordVibrations(page);
  const newSounds = await recordSounds(page);
  async function soundOf(name) {
    await press(page, name);
    return String(await newSounds());
  }
  await page.goto(NEARLY_WON);
  await mines.statesOnScreen(page);
  await button(page, 'Flag mode').tap();
  const sounds = [await soundOf('D2')];
  await button(page, 'Flag mode').tap();
  sounds.push(await soundOf('E1'), await soundOf('E2'));
  await page.keyboard.press('r');
  await expect(cellNamed(page, 'E1')).toHaveAccessibleName('E1, hidden');
  sounds.push(await soundOf('D1'));
  expect(sounds).not.toContain('');
  expect(new Set(sounds).size).toBe(4);
  expect(new Set((await vibrations()).map(String)).size).toBe(3);

  await button(page, 'More').tap();
  await button(page, 'Mute').tap();
  await page.getByRole('link', { name: 'Settings' }).tap();
  await page.getByRole('switch', { name: 'Haptics' }).uncheck();
  await page.goBack();
  await button(page, 'Retry').tap();
  await expect(cellNamed(page, 'D1')).toHaveAccessibleName('D1, hidden');
  await mines.loseGame(page);
  expect(await vibrations()).toHaveLength(3);
  expect(await newSounds()).toEqual([]);
});

test('audio is opened before the first tap, and plays nothing until then', async ({ page }) => {
  const newSounds = await recordSounds(page);
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        console.info('Audio opened');
        window.audio = this;
      }
    };
  });
  // Looking into the page would count as a gesture, so the test only listens.
  const said = [];
  page.on('console', (message) => said.push(message.text()));
  await page.goto(NEARLY_WON);
  await expect.poll(() => said).toContain('Audio opened');
  expect(await newSounds()).toEqual([]);
  await press(page, 'E1');
  expect(await newSounds()).toHaveLength(1);
  await page.waitForFunction(() => window.audio.state === 'running');
  expect(said.filter((text) => /audio/i.test(text))).toEqual(['Audio opened']);
});

/** Notes, in `window.steps`, when a clip has loaded and when audio is opened. */
const watchAudio = (page, { loadsClips }) =>
  page.addInitScript((loadsClips) => {
    window.steps = [];
    window.Audio = class extends Audio {
      constructor(source) {
        super(loadsClips ? source : undefined);
        window.clip = this;
        this.addEventListener('loadeddata', () => window.steps.push('loaded'));
      }
    };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.steps.push('opened');
      }
    };
  }, loadsClips);

test('audio is opened once a clip has started its service, so the page is not frozen', async ({
  page,
}) => {
  await watchAudio(page, { loadsClips: true });
  await page.clock.install();
  await freezeTime(page);
  await page.goto(NEARLY_WON);
  // In small steps, so that the wait for the clip is far from its limit when the clock stops.
  await expect
    .poll(() => page.clock.runFor(200).then(() => page.evaluate(() => window.clip?.paused)))
    .toBe(true);
  await expect.poll(() => page.evaluate(() => window.steps)).toEqual(['loaded', 'opened']);
});

test('audio is opened all the same where no clip loads before a tap', async ({ page }) => {
  await watchAudio(page, { loadsClips: false });
  await page.goto(NEARLY_WON);
  await expect.poll(() => page.evaluate(() => window.steps)).toEqual(['opened']);
});

test('blocked audio never stops play', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(NEARLY_WON);
  await win(page);
  expect(errors).toEqual([]);
});

test('the chosen theme is there before the app’s code is', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

for (const theme of ['light', 'dark', 'contrast', 'classic']) {
  test(`axe finds nothing in the ${theme} theme`, { tag: '@long' }, async ({ page }) => {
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
      ['#/', 'Surefoot'],
      ['#/settings', 'More settings'],
      ['#/mines/level/9', 'Level 9 is locked'],
    ]) {
      await page.goto(address);
      await mines.heading(page, landmark).waitFor();
      if (address === '#/') await trailDoor(page).waitFor();
      await expectAccessible(page);
    }
  });
}
