// Plays Rush from the labels on screen.
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { deduce, figure, press, statesOnScreen } from './mines';

/** Just over the time within which a tap on the same cell is the second of a double tap. */
const DOUBLE_TAP_MS = 450;

const lastTapped = new WeakMap();

/** Digs a cell, and waits for the position to go. */
async function answerAt(page, name) {
  const before = await statesOnScreen(page);
  if (lastTapped.get(page) === name) await setTimeout(DOUBLE_TAP_MS);
  lastTapped.set(page, name);
  await press(page, name);
  await expect.poll(() => statesOnScreen(page), { intervals: [20] }).not.toEqual(before);
}

export async function answerRightly(page, count = 1) {
  for (let done = 0; done < count; done++) {
    const score = Number(await figure(page, 'Score').textContent());
    await answerAt(page, (await deduce(page)).safe[0]);
    await expect(figure(page, 'Score')).toHaveText(String(score + 1));
  }
}

export async function strike(page, count = 1) {
  for (let done = 0; done < count; done++) {
    const { unknown, mines } = await deduce(page);
    await answerAt(page, unknown[0] ?? mines[0]);
  }
}
