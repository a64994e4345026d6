import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { median, report } from '../bench/report';
import { launchOptions } from '../support/chromium.js';
import { test } from '../support/fixtures';

const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100 };

/** One run with Lighthouse's default mobile settings, in a new browser profile. */
async function audit(url) {
  const { executablePath, args } = launchOptions();
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await puppeteer.launch({ executablePath, args: [...args, ...sandbox] });
  try {
    const port = Number(new URL(browser.wsEndpoint()).port);
    return (await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS) })).lhr;
  } finally {
    await browser.close();
  }
}

for (const hash of ['#/', '#/mines/level/1']) {
  // Each score is the median of three runs, since the one for performance varies.
  test(`Lighthouse on ${hash}`, async ({ server }) => {
    const runs = [];
    while (runs.length < 3) runs.push(await audit(server.url + hash));

    for (const [category, atLeast] of Object.entries(TARGETS)) {
      const scores = runs.map(({ categories }) => Math.round(categories[category].score * 100));
      report(category, median(scores), { atLeast });
      const { categories, audits } = runs[scores.indexOf(median(scores))];
      for (const { id, weight } of categories[category].auditRefs) {
        const { score, title, displayValue = '' } = audits[id];
        if (weight > 0 && score < 0.9) console.log(`      ${title} ${displayValue}`);
      }
    }
  });
}
