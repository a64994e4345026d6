import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IDLE, recognise, SLOP, TOGETHER } from '../../../src/platform/gestures';

const HOLD = 300;

const down = (time, id, x = id * 100, more = {}) => ({
  type: 'down',
  time,
  id,
  point: { x, y: 0 },
  button: 'finger',
  target: id,
  canHold: true,
  ...more,
});
const move = (time, id, x) => ({ type: 'move', time, id, point: { x, y: 0 } });
const up = (time, id) => ({ type: 'up', time, id });

function run(inputs) {
  let state = IDLE;
  const gestures = inputs.flatMap((input) => {
    const [next, made] = recognise(state, input, HOLD);
    state = next;
    return made;
  });
  return { state, gestures };
}

const moves = (...inputs) =>
  run(inputs)
    .gestures.filter(({ type }) => type !== 'drag')
    .map(({ type, target }) => `${type} ${target}`);

describe('one finger', () => {
  test('taps on release, and may wander within the slop', () => {
    expect(moves(down(0, 1))).toEqual([]);
    expect(moves(down(0, 1), move(10, 1, 100 + SLOP), up(HOLD - 1, 1))).toEqual(['tap 1']);
  });

  test('holds once, even if no timer fires in time', () => {
    const tick = (time) => ({ type: 'tick', time });
    expect(moves(down(0, 1), tick(HOLD), tick(HOLD * 3), up(2000, 1))).toEqual(['hold 1']);
    expect(moves(down(0, 1), up(HOLD, 1))).toEqual(['hold 1']);
  });

  test('makes no move after a drag, even one that comes back', () => {
    expect(moves(down(0, 1), move(9, 1, 101 + SLOP), move(19, 1, 100), up(29, 1))).toEqual([]);
  });

  test('taps slowly on what cannot be held', () => {
    expect(moves(down(0, 1, 0, { canHold: false }), up(5000, 1))).toEqual(['tap 1']);
  });
});

describe('two fingers', () => {
  test('that alternate are all taps, in the order that they landed', () => {
    const inputs = [down(0, 1), down(80, 2), up(100, 1), down(160, 3), up(170, 3), up(180, 2)];
    expect(moves(...inputs)).toEqual(['tap 1', 'tap 2', 'tap 3']);
  });

  test('make no move if they land together, or if either moves or stays', () => {
    expect(moves(down(0, 1), down(TOGETHER, 2), up(90, 1), up(95, 2))).toEqual([]);
    expect(moves(down(0, 1), down(80, 2), up(100, 1), move(120, 2, 0), up(140, 2))).toEqual([]);
    expect(moves(down(0, 1), down(80, 2), up(100, 1), up(80 + HOLD, 2))).toEqual([]);
    expect(moves(down(0, 1), down(80, 2), up(100, 2), up(HOLD, 1))).toEqual([]);
  });

  test('zoom about the point between them', () => {
    expect(run([down(0, 1), down(0, 2), move(9, 2, 300)]).gestures).toEqual([
      { type: 'drag', from: { x: 150, y: 0 }, to: { x: 200, y: 0 }, scale: 2 },
    ]);
  });
});

test('a mouse’s right button acts as it goes down, and both buttons chord as they come up', () => {
  const press = (button) => down(0, 1, 0, { button, canHold: false });
  const buttons = (...inputs) => run(inputs).gestures.map(({ button }) => button);
  expect(buttons(press('right'))).toEqual(['right']);
  expect(buttons(press('right'), up(9, 1))).toEqual(['right']);
  expect(buttons(press('left'), { type: 'join', time: 5, id: 1 }, up(9, 1))).toEqual(['both']);
});

describe('any touches at all', () => {
  const touches = fc
    .array(
      fc.record({
        gap: fc.integer({ min: 1, max: 400 }),
        length: fc.integer({ min: 2, max: 450 }),
        drift: fc.oneof(
          { weight: 4, arbitrary: fc.nat(SLOP) },
          { weight: 1, arbitrary: fc.nat(80) },
        ),
      }),
      { minLength: 1, maxLength: 6 },
    )
    .map((list) => {
      let time = 0;
      // Each touch has a fraction of its own, so that no two events are at the same time.
      return list.map(({ gap, length, drift }, id) => {
        const from = (time += gap) + id / 10;
        return { id, from, to: from + length + 0.01, drift };
      });
    });

  const inputsOf = (list) =>
    list
      .flatMap(({ id, from, to, drift }) => [
        down(from, id),
        move(from + 0.005, id, id * 100 + drift),
        up(to, id),
      ])
      .sort((a, b) => a.time - b.time);

  const overlap = (a, b) => a !== b && a.from < b.to && b.from < a.to;
  const isQuickAndStill = ({ from, to, drift }) => to - from < HOLD && drift <= SLOP;
  const isCleanTap = (touch, list) =>
    isQuickAndStill(touch) &&
    list.every(
      (other) =>
        !overlap(touch, other) ||
        (isQuickAndStill(other) && Math.abs(other.from - touch.from) > TOGETHER),
    );

  const forAll = (check) => fc.assert(fc.property(touches, check), { numRuns: 2000 });

  test('give a tap only where the rules allow it, a hold only when alone, and one move at most', () => {
    forAll((list) => {
      const { state, gestures } = run(inputsOf(list));
      const made = gestures.filter(({ type }) => type !== 'drag');
      expect(state).toEqual(IDLE);
      expect(new Set(made.map(({ target }) => target)).size).toBe(made.length);
      for (const { type, target } of made) {
        const touch = list[target];
        const beforeHold = { ...touch, to: touch.from + HOLD };
        if (type === 'tap') expect(isCleanTap(touch, list)).toBe(true);
        else {
          expect(touch.to - touch.from).toBeGreaterThanOrEqual(HOLD);
          expect(touch.drift).toBeLessThanOrEqual(SLOP);
          expect(list.filter((other) => other !== touch && overlap(beforeHold, other))).toEqual([]);
        }
      }
    });
  });

  test('lose no tap when every one of them is clean', () => {
    forAll((list) => {
      if (!list.every((touch) => isCleanTap(touch, list))) return;
      expect(moves(...inputsOf(list)).sort()).toEqual(list.map(({ id }) => `tap ${id}`));
    });
  });

  test('make no move after a cancel, unless they land after it', () => {
    forAll((list) => {
      const inputs = inputsOf(list);
      const cut = inputs.findLastIndex(({ type }) => type === 'down') + 1;
      const before = inputs.slice(0, cut);
      expect(run([...before, { type: 'cancel', time: 0 }, ...inputs.slice(cut)]).gestures).toEqual(
        run(before).gestures,
      );
    });
  });
});
