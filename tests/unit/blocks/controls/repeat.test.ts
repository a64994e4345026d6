import { expect, test } from 'vitest';
import { NOTHING_HELD, press, release, tickHeld } from '../../../../src/blocks/controls/repeat';

/** Holds for `count` ticks. `trace` has a letter for each: the first of its inputs. */
function hold(held, count, timing = { delay: 67, interval: 33 }) {
  let trace = '';
  for (let tick = 0; tick < count; tick++) {
    const [next, inputs] = tickHeld(held, timing);
    held = next;
    trace += inputs[0] === 'tick' ? '.' : inputs[0][0];
  }
  return { held, trace };
}

const LEFT = press(NOTHING_HELD, 'ArrowLeft', 'left');

test('a direction repeats after the delay, at the rate that is set', () => {
  expect(hold(LEFT, 9).trace).toBe('...l.l.l.');
  expect(hold(LEFT, 9, { delay: 33, interval: 50 }).trace).toBe('.l..l..l.');
});

test('an interval of 0 crosses the field in one tick', () => {
  const [, inputs] = tickHeld(hold(LEFT, 5).held, { delay: 67, interval: 0 });
  expect(inputs.filter((input) => input === 'left').length).toBeGreaterThanOrEqual(9);
});

test('of two directions the later wins, and the earlier takes over when it is let go', () => {
  const both = hold(press(hold(LEFT, 9).held, 'ArrowRight', 'right'), 6);
  expect(both.trace).toBe('...r.r');
  expect(hold(release(both.held, 'ArrowRight'), 6).trace).toBe('...l.l');
  expect(hold(release(both.held, 'ArrowLeft'), 4).trace).toBe('.r.r');
});

test('other keys neither repeat nor disturb a repeat', () => {
  const turning = press(hold(LEFT, 4).held, 'KeyX', 'turnRight');
  expect(hold(turning, 4).trace).toBe('.l.l');
  expect(hold(press(NOTHING_HELD, 'Space', 'drop'), 9).trace).toBe('.........');
});

test('soft drop lasts while any key or finger holds it', () => {
  const twice = press(press(NOTHING_HELD, 'ArrowDown', 'down'), 'finger 1', 'down');
  const once = release(twice, 'ArrowDown');
  expect(hold(once, 2).trace).toBe('ss');
  expect(hold(release(once, 'finger 1'), 2).trace).toBe('..');
});

test('a key that is pressed twice needs only one release', () => {
  expect(hold(release(press(LEFT, 'ArrowLeft', 'left'), 'ArrowLeft'), 6).trace).toBe('......');
});
