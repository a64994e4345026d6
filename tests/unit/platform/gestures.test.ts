import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IDLE, SLOP } from '../../../src/platform/gestures/contact';
import { TOGETHER } from '../../../src/platform/gestures/fingers';
import { SPREAD } from '../../../src/platform/gestures/pinch';
import { recognise } from '../../../src/platform/gestures/recognise';

const HOLD = 300;

const down = (time, id, x = id * 100, more = {}) => ({
  type: 'down',
  time,
  id,
  point: { x, y: 0 },
  button: 'finger',
  target: id,
  canHold: true,
  canPan: true,
  ...more,
});
const move = (time, id, x, target = undefined) => ({
  type: 'move',
  time,
  id,
  point: { x, y: 0 },
  target,
});
const tick = (time) => ({ type: 'tick', time });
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
    expect(moves(down(0, 1), tick(HOLD), tick(HOLD * 3), up(2000, 1))).toEqual(['hold 1']);
    expect(moves(down(0, 1), up(HOLD, 1))).toEqual(['hold 1']);
  });

  test('makes no move after a drag, even one that comes back', () => {
    expect(moves(down(0, 1), move(9, 1, 101 + SLOP), move(19, 1, 100), up(29, 1))).toEqual([]);
  });

  test('ends its hold on release, and makes none if it pans instead', () => {
    const { state, gestures } = run([down(0, 1), tick(HOLD)]);
    expect([state.contacts[0].phase, gestures]).toEqual(['held', []]);
    expect(moves(down(0, 1), tick(HOLD), move(350, 1, 101 + SLOP), up(400, 1))).toEqual([]);
  });

  test('has a clean hold only if it stays still and alone, and lifts', () => {
    const fixed = down(0, 1, 100, { canPan: false });
    const cleanness = (...rest) =>
      run([fixed, tick(HOLD), ...rest]).gestures.map(({ isClean }) => isClean);
    expect(cleanness(up(400, 1))).toEqual([true]);
    expect(cleanness(move(350, 1, 117, 1), up(400, 1))).toEqual([false]);
    expect(cleanness(down(350, 2), up(380, 2), up(400, 1))).toEqual([false]);
    expect(cleanness({ type: 'cancel', time: 0 })).toEqual([false]);
    expect(cleanness(move(350, 1, 140, 2), move(360, 1, 100, 1), up(400, 1))).toEqual([]);
  });

  test('may roll where nothing pans, if it is quick and ends where it began', () => {
    const fixed = down(0, 1, 100, { canPan: false });
    expect(moves(fixed, move(9, 1, 117, 1), up(90, 1))).toEqual(['tap 1']);
    expect(moves(fixed, move(9, 1, 130, 2), move(19, 1, 112, 1), up(90, 1))).toEqual(['tap 1']);
    expect(moves(fixed, move(9, 1, 130, 2), up(90, 1))).toEqual([]);
    expect(moves(fixed, move(9, 1, 117, 1), up(HOLD, 1))).toEqual([]);
  });

  test('off the surface moves nothing', () => {
    const outside = down(0, 1, 100, { isOutside: true, target: undefined });
    expect(run([outside, move(9, 1, 200), up(19, 1)]).gestures).toEqual([]);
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

  test('that spread are a pinch, though neither has gone far', () => {
    const spreading = (by) => [
      down(0, 1),
      down(70, 2),
      move(80, 1, 100 - by),
      move(81, 2, 200 + by),
      up(99, 1),
      up(100, 2),
    ];
    expect(moves(...spreading(8))).toEqual([]);
    expect(moves(...spreading(-8))).toEqual([]);
    expect(moves(...spreading(SPREAD / 2))).toEqual(['tap 1', 'tap 2']);
  });

  test('are a pinch even if one is off the surface, and take a hold back', () => {
    for (const time of [70, HOLD + 50]) {
      const outside = down(time, 2, 200, { isOutside: true, target: undefined, canHold: false });
      const { gestures } = run([
        down(0, 1),
        outside,
        move(time + 9, 2, 300),
        up(900, 2),
        up(999, 1),
      ]);
      expect(gestures).toMatchObject([{ type: 'drag', scale: 2 }]);
    }
  });

  test('zoom about the point between them', () => {
    expect(run([down(0, 1), down(0, 2), move(9, 2, 300)]).gestures).toEqual([
      { type: 'drag', from: { x: 150, y: 0 }, to: { x: 200, y: 0 }, scale: 2 },
    ]);
  });
});

describe('a mouse', () => {
  const press = (button, canPan = false) => down(0, 1, 100, { button, canHold: false, canPan });
  const [join, split] = ['join', 'split'].map((type) => ({ type, time: 5, id: 1 }));
  const acts = (...inputs) =>
    run(inputs).gestures.map(({ type, button, target }) =>
      type === 'tap' ? `${button} ${target}` : type,
    );

  test('acts with its right button as it goes down, and with both as the first comes up', () => {
    expect(acts(press('right'))).toEqual(['right 1']);
    expect(acts(press('right'), move(5, 1, 200, 2), up(9, 1))).toEqual(['right 1']);
    expect(acts(press('left'), join, split)).toEqual(['both 1']);
    expect(acts(press('left'), join, split, up(9, 1))).toEqual(['both 1']);
  });

  test('acts where it is released, and not at all off the board', () => {
    expect(acts(press('left'), move(5, 1, 112, 1), up(9000, 1))).toEqual(['left 1']);
    expect(acts(press('left'), move(5, 1, 200, 2), up(9, 1))).toEqual(['left 2']);
    expect(acts(press('left'), move(5, 1, 100, 2), up(9, 1))).toEqual(['left 1']);
    expect(acts(press('left'), move(5, 1, 900), up(9, 1))).toEqual([]);
    expect(acts(press('left'), move(5, 1, 900), move(6, 1, 300, 3), up(9, 1))).toEqual(['left 3']);
  });

  test('flags, moves and chords in one stroke, again and again', () => {
    const [toTwo, toThree] = [move(5, 1, 200, 2), move(5, 1, 300, 3)];
    expect(acts(press('right'), join, toTwo, split, up(9, 1))).toEqual(['right 1', 'both 2']);
    expect(acts(press('right'), toTwo, join, split, toThree, join, split)).toEqual([
      'right 1',
      'both 2',
      'both 3',
    ]);
  });

  test('pans where it may, but not with a middle button that stays on its cell', () => {
    expect(acts(press('left', true), move(5, 1, 112, 1), up(9, 1))).toEqual(['drag']);
    expect(acts(press('both', true), move(5, 1, 112, 1), up(9, 1))).toEqual(['both 1']);
    expect(acts(press('both', true), move(5, 1, 200, 2), up(9, 1))).toEqual(['drag']);
  });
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
      const isPinch = (a) => list.some((b) => overlap(a, b) && Math.max(a.drift, b.drift) > SPREAD);
      if (list.some(isPinch)) return;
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
