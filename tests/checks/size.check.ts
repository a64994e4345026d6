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
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await Promise.all([page.waitForResponse(/confetti/), clearBoard(page)]);
  await page.waitForLoadState('networkidle');
}

async function firstVisit(page) {
  await page.goto('#/');
  await untilCached(page);
}

/** Prints the files that count, and gives their size: each gzipped by itself, in kB of 1,000 bytes. */
function sizeOf(counts) {
  const files = [...builtFiles()]
    .filter(([name]) => counts(name))
    .map(([name, body]) => ({ name, size: gzipSync(body).length / 1000 }))
    .sort((a, b) => b.size - a.size);
  for (const { name, size } of files) {
    console.log(`    ${name.padEnd(46)}${size.toFixed(1).padStart(6)} kB`);
  }
  return files.reduce((sum, { size }) => sum + size, 0);
}

test('level 1 is within its size limit', async ({ browser }) => {
  const fetched = await fetchedDuring(browser, { serviceWorkers: 'block' }, playLevelOne);
  const art = sizeOf((name) => /\.(svg|woff2)$/.test(name) && fetched.has(name));
  report('Gzipped: the typeface and art beside it', art, { unit: 'kB' });
  const size = sizeOf((name) => isCode(name) && fetched.has(name));
  expect(size, 'While the limit is missed, the miss may not grow unnoticed.').toBeLessThan(135);

  test.fail(true, 'The limit is missed: see docs/performance.md.');
  report('Gzipped: level 1', size, { unit: 'kB', atMost: 90 });
});

test('the first visit caches all the code, and is within its size limit', async ({ browser }) => {
  const cached = await fetchedDuring(browser, {}, firstVisit);
  const size = sizeOf((name) => cached.has(name));
  report('Gzipped: first visit', size, { unit: 'kB', atMost: 650 });

  const uncached = [...builtFiles().keys()].filter((name) => !cached.has(name));
  expect(uncached.filter(isCode)).toEqual([]);
  expect([...cached].filter((name) => name.startsWith('screenshots/'))).toEqual([]);
});
