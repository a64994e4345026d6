// Walks every screen on a small phone. LANGUAGES=ja,ko walks those in this machine's own fonts,
// and leaves a picture of each screen in test-results, for reading a catalogue beside them.
import { LANGUAGE_TAGS } from '../../../src/i18n/languages';
import { watchWork } from '../../support/atRest';
import { catalogueOf, setLanguageOf } from '../../support/catalogues';
import { shellOptions } from '../../support/chromium.js';
import { clippedText } from '../../support/clipping';
import { BACKSTAGE, restoreDatabase } from '../../support/database';
import { expect, PHONE, test } from '../../support/fixtures';
import { DATABASE, READING_SCENES, SCENES } from '../../support/scenes';
import { overflowOf } from '../../support/screen';

const CHOSEN = process.env.LANGUAGES?.split(',');
const lengthOf = (language) => [...catalogueOf(language, ['later']).values()].join('').length;
const [LONGEST] = LANGUAGE_TAGS.toSorted((one, other) => lengthOf(other) - lengthOf(one));
/** German has the longest words, and Russian the widest letters. */
const UPRIGHT = CHOSEN ?? [...new Set([LONGEST, 'de', 'ru', 'ar'])];
/** On a phone's side, the bar and the controls are narrow columns. */
const SIDEWAYS = CHOSEN ?? ['de'];
const WALKS = [
  ...UPRIGHT.map((language) => [language, language, { width: 360, height: 640 }]),
  ...SIDEWAYS.map((language) => [`${language} sideways`, language, { width: 844, height: 390 }]),
];

test.use({
  ...PHONE,
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
  launchOptions: shellOptions({ machineFonts: Boolean(CHOSEN) }),
});

/** Runs in the page. All that is seen or heard, but for a player's own text and names of languages. */
function everyText() {
  const elements = [...document.querySelectorAll('title, #app *:not(textarea, option[lang])')];
  const NAMES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  return elements.flatMap((element) => [
    ...NAMES.map((name) => element.getAttribute(name) ?? ''),
    ...[...element.childNodes].map((node) => node.nodeValue ?? ''),
  ]);
}

const latinWords = (text) => text.match(/\b[A-Za-z][a-z]+\b/g) ?? [];

/** Such as "Surefoot". Any other Latin word on an Arabic screen has come from no catalogue. */
const LATIN_IN_ARABIC = new Set(
  [...catalogueOf('ar').values()].flatMap((text) =>
    latinWords(text.replace(/\{\w+(, \w+,|\})?|\b(zero|one|two|few|many|other) \{/g, '')),
  ),
);

for (const [walk, language, viewport] of WALKS) {
  test.describe(`in ${walk}`, () => {
    test.use({ locale: language, viewport });

    for (const [scene, [address, steps = []]] of Object.entries({ ...SCENES, ...READING_SCENES })) {
      test(`${scene} can be read whole`, async ({ page }) => {
        setLanguageOf(page, language);
        const atRest = await watchWork(page);
        await page.goto(BACKSTAGE);
        await restoreDatabase(page, DATABASE);
        await page.goto(address);
        await atRest();
        for (const step of steps) await step(page).then(atRest);
        await page.evaluate(() => document.fonts.ready);
        if (CHOSEN) {
          const fullPage = !/map|place|question|preview|steps/.test(scene);
          await page.screenshot({ path: `test-results/${walk}/${scene}.png`, fullPage });
        }

        await expect(page.locator('html')).toHaveAttribute('lang', language);
        expect.soft(await page.evaluate(clippedText)).toEqual([]);
        expect.soft((await overflowOf(page))[0], 'how far it scrolls sideways').toBe(0);
        const texts = await page.evaluate(everyText);
        expect.soft(texts.filter((text) => /NaN|undefined|[{}]|\\u/.test(text))).toEqual([]);
        // The full stop of Chinese and Japanese has its own space.
        expect.soft(await page.locator('#app').innerText()).not.toMatch(/[。！？] /);
        if (language !== 'ar') return;
        const strays = texts.flatMap(latinWords).filter((word) => !LATIN_IN_ARABIC.has(word));
        expect(strays, 'words that are in no catalogue').toEqual([]);
      });
    }
  });
}
