import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { report } from '../bench/report';
import { PHONE, untilCached } from '../support/fixtures';
import { clearBoard } from '../support/mines';
import { builtFiles, staticHost } from '../support/staticHost';

const isCode = (name) => /\.(html|css|js)$/.test(name);

/** The files that the host was asked for while `visit` ran in a new browser profile. */
async function fetchedDuring(browser, options, visit) {
  const host = await staticHost();
  const context = await browser.newContext({ ...PHONE, ...options, baseURL: host.url });
  try {
    await visit(await context.newPage());
    return new Set(host.requests.map((path) => path.slice(1) || 'index.html'));
  } finally {
    await context.close();
    host.stop();
  }
}

/** From home, to the end of its celebration, with a hint on the way. */
async function playLevelOne(page) {
  await page.goto('#/');
  await page.getByRole('link', { name: /^Play Level 1/ }).tap();
  await page.getByRole('button', { name: 'Hint' }).tap();
  await expect(page.getByText(/\b[A-H][1-8]\b/).first()).toBeVisible();
  await Promise.all([page.waitForResponse(/confetti/), clearBoard(page)]);
  await page.waitForLoadState('networkidle');
}

async function firstVisit(page) {
  await page.goto('#/');
  await untilCached(page);
}

// Sizes are each file gzipped by itself at zlib's default level, in kB of 1,000 bytes.
test('the app is within its size limits', async ({ browser }) => {
  const level = await fetchedDuring(browser, { serviceWorkers: 'block' }, playLevelOne);
  const cached = await fetchedDuring(browser, {}, firstVisit);
  const files = [...builtFiles()]
    .map(([name, body]) => ({ name, size: gzipSync(body).length / 1000 }))
    .sort((a, b) => b.size - a.size);
  const limits = [
    ['level 1', 90, ({ name }) => isCode(name) && level.has(name)],
    ['first visit', 650, ({ name }) => cached.has(name)],
  ];

  for (const file of files) {
    const groups = limits.map(([name, , counts]) => (counts(file) ? name : '').padEnd(name.length));
    console.log(`    ${file.name.padEnd(46)}${file.size.toFixed(1).padStart(6)} kB`, ...groups);
  }
  for (const [name, atMost, counts] of limits) {
    const total = files.filter(counts).reduce((sum, { size }) => sum + size, 0);
    report(`Gzipped: ${name}`, total, { unit: 'kB', atMost });
  }

  const uncached = files.map(({ name }) => name).filter((name) => !cached.has(name));
  expect(uncached.filter(isCode)).toEqual([]);
  expect([...cached].filter((name) => name.startsWith('screenshots/'))).toEqual([]);
});
