import { setTimeout } from 'node:timers/promises';
import { newGame } from '../../src/blocks/rules/game';
import { KINDS } from '../../src/blocks/rules/pieces';
import { saveOf } from '../../src/blocks/rules/records';
import { button, figure, KEYS, look, pieceOf } from '../support/blocks';
import { putRecord } from '../support/database';
import { expect, PHONE, test } from '../support/fixtures';
import { bestPlacement, play, times } from '../unit/blocks/setUp';
import { percentile, report } from './report';

// A phone's screen, with the CPU slowed four times. A saved game is resumed on a stack of 14 rows
// that cannot be cleared, and 60 pieces are played on top of it at about 12 keys a second, with
// their locks, clears, sounds and saves. A frame is dropped when the gap between two animation
// frames spans it. A key has shown when the drawing differs at the first animation frame after it.
test.use({ ...PHONE, deviceScaleFactor: 2 });

const FRAME_MS = 1000 / 60;
const STACK = times(14, 0).map((_, row) =>
  times(10, 0)
    .map((_, x) => (x === (3 * row) % 10 ? '.' : KINDS[(row + x) % 7]))
    .join(''),
);

/** The first seed with which a tidy player stays clear of the top. */
function script() {
  for (let seed = 0; ; seed++) {
    const first = { ...newGame('marathon', seed), stack: STACK };
    const actions = [];
    let game = first;
    while (game.dealt <= 60 && game.stack.length <= STACK.length + 3) {
      const plan = bestPlacement(game.stack, game.piece.kind);
      actions.push(...plan);
      game = play(game, plan);
    }
    if (game.dealt > 60) return { first, actions, last: game };
  }
}

function watch() {
  const seen = (window.seen = { frames: [], keys: [], done: false });
  requestAnimationFrame(function frame(now) {
    seen.frames.push(now);
    if (!seen.done) requestAnimationFrame(frame);
  });
  const drawing = () => document.querySelector('[data-layer=piece]').innerHTML;
  const onKey = ({ timeStamp }) => {
    const before = drawing();
    requestAnimationFrame(() =>
      seen.keys.push({ shown: drawing() !== before, ms: performance.now() - timeStamp }),
    );
  };
  addEventListener('keydown', onKey, true);
}

test('Blocks on a slow phone', async ({ page }) => {
  const { first, actions, last } = script();
  await page.goto('#/blocks');
  await expect(button(page, 'Start')).toBeVisible();
  const save = { version: 1, data: saveOf('bench', first), savedAt: Date.now(), stamp: 'bench' };
  await putRecord(page, 'saves', ['blocks', 'marathon'], save);
  await page.reload();
  await button(page, 'Resume').click();
  await expect.poll(async () => (await pieceOf(page)).bottom, { intervals: [100] }).toBe(1);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (name) =>
    (await session.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;

  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(watch);
  // A player does not wait for the page to answer, so neither do these keys.
  const sent = [];
  for (const code of actions.map((action) => KEYS[action])) {
    for (const type of ['rawKeyDown', 'keyUp']) {
      sent.push(session.send('Input.dispatchKeyEvent', { type, code, key: code }));
    }
    await setTimeout(80);
  }
  await Promise.all(sent);
  const { frames, keys } = await page.evaluate(() => Object.assign(window.seen, { done: true }));
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await expect(figure(page, 'Lines')).toHaveText(`${last.lines}`, { timeout: 5000 });
  expect((await look(page)).stack.length).toBe(last.stack.length);

  const due = Math.round((frames.at(-1) - frames[0]) / FRAME_MS);
  const dropped = due - (frames.length - 1);
  report(`frames dropped, of ${due}`, (100 * dropped) / due, { unit: '%', atMost: 1 });
  const late = keys.filter(({ shown }) => !shown).length;
  report(`keys not shown on the next frame, of ${keys.length}`, late, { atMost: 0 });
  const waits = keys.map(({ ms }) => ms);
  report('key to its frame, 95th percentile', percentile(waits, 0.95), { unit: 'ms' });

  await button(page, 'Pause').click();
  await setTimeout(1500);
  const before = await metric('ScriptDuration');
  await setTimeout(3000);
  const script3s = 1000 * ((await metric('ScriptDuration')) - before);
  report('script run in 3 s of pause', script3s, { unit: 'ms', atMost: 0 });
});
