import { mulberry32, randomBelow } from '../../../src/lib/random';
import { loggedKinds, storedIn } from '../../support/database';
import { crash } from '../../support/faults';
import { expect, launchProfile, test } from '../../support/fixtures';
import * as mines from '../../support/mines';

const ROUNDS = 20;
const random = mulberry32(Number(process.env.SEED ?? 1));

/** Ends every process of the browser, with no chance to tidy up. */
async function kill(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = new Promise((resolve) => page.context().on('close', resolve));
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It has followed its parent already.
    }
  }
  await closed;
}

/** Which level is up, and all that its board shows. */
async function sceneOn(page) {
  const states = await mines.statesOnScreen(page);
  return `${await page.getByRole('heading', { level: 1 }).textContent()}: ${states.join()}`;
}

/** Digs one cell, and goes on to the next level if that clears this one. Says whether it did. */
async function move(page) {
  await mines.digSafely(page, 1);
  if (!(await mines.heading(page, 'Cleared').isVisible())) return false;
  await mines.button(page, 'Next').dispatchEvent('click');
  await expect(mines.button(page, 'Hint')).toBeVisible();
  return true;
}

test(
  'twenty crashes and kills, at random moves, lose nothing that was saved',
  { tag: '@long' },
  async ({ baseURL }, info) => {
    test.setTimeout(300_000);
    const launch = () => launchProfile(info, { baseURL, serviceWorkers: 'block' });
    let page = await launch();
    await page.goto('#/continue');
    /** The scenes since the last one that is known to be stored, each with its level and moves. */
    let trail = [{ scene: await sceneOn(page), level: 1, moves: 0 }];

    for (let round = 0; round < ROUNDS; round++) {
      for (let left = randomBelow(random, 5); left >= 0; left--) {
        const { level, moves } = trail.at(-1);
        const stored = async () => [
          (await loggedKinds(page)).length,
          (await storedIn(page, 'saves'))[0]?.record.moves.length ?? 0,
        ];
        await expect.poll(stored, { intervals: [20] }).toEqual([level - 1, moves]);
        const next = (await move(page))
          ? { level: level + 1, moves: 0 }
          : { level, moves: moves + 1 };
        trail = [trail.at(-1), { scene: await sceneOn(page), ...next }];
      }

      // The last move may or may not have been written yet. Either is sound, and nothing else is.
      page = round % 3 === 0 ? await kill(page).then(launch) : await crash(page);
      await page.goto('#/continue');
      const scene = await sceneOn(page);
      expect(trail.map((step) => step.scene)).toContain(scene);
      trail = trail.filter((step) => step.scene === scene);
    }

    const [{ level }] = trail;
    expect(level).toBeGreaterThan(3);
    expect(await loggedKinds(page)).toEqual(
      Array.from({ length: level - 1 }, (_, index) => `level/${index + 1}`),
    );
    await page.context().close();
  },
);
