import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beginGesture, endGesture, moveGesture } from '../../../../src/blocks/controls/gestures';
import { times } from '../setUp';

const CELL = 30;

/** Follows straight legs of [dx, dy, ms] from a touch to a lift, sampled every `every` ms. */
function actionsOf(legs, every = 8) {
  let sample = { x: 200, y: 200, at: 1000 };
  let gesture = beginGesture(sample, CELL);
  const actions = [];
  for (const [dx, dy, ms] of legs) {
    const count = Math.ceil(ms / every);
    for (let n = 0; n < count && gesture; n++) {
      sample = { x: sample.x + dx / count, y: sample.y + dy / count, at: sample.at + ms / count };
      // A finger at rest sends no events.
      if (dx === 0 && dy === 0) continue;
      const [next, asked] = moveGesture(gesture, sample);
      gesture = next;
      actions.push(...asked);
    }
  }
  return gesture ? [...actions, ...endGesture(gesture, sample)] : actions;
}

const sideways = (actions) => actions.filter((action) => action === 'left' || action === 'right');

describe('a tap', () => {
  test('turns the piece, even when it slips a little', () => {
    expect(actionsOf([[0, 0, 60]])).toEqual(['turnRight']);
    expect(actionsOf([[9, 9, 60]])).toEqual(['turnRight']);
  });

  test('is not a long rest, nor a drag that comes back', () => {
    expect(actionsOf([[0, 0, 900]])).toEqual([]);
    expect(
      actionsOf([
        [60, 0, 100],
        [-60, 0, 100],
      ]),
    ).toEqual(['right', 'right', 'left', 'left']);
  });
});

describe('a drag across', () => {
  test('moves the piece as many cells as the finger, at any speed and sample rate', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 9 }),
        fc.integer({ min: 30, max: 2000 }),
        fc.integer({ min: 4, max: 100 }),
        (cells, ms, every) => {
          expect(actionsOf([[-cells * CELL, cells * 8, ms]], every)).toEqual(times(cells, 'left'));
        },
      ),
    );
  });

  test('does not rattle the piece when the finger trembles at the edge of a cell', () => {
    const tremble = times(10, [
      [-4, 0, 30],
      [4, 0, 30],
    ]).flat();
    expect(actionsOf([[23, 0, 100], ...tremble])).toEqual(['right']);
  });
});

describe('a drag down', () => {
  test('is a soft drop, cell by cell, and never a hard one', () => {
    expect(actionsOf([[0, 10 * CELL, 900]])).toEqual(times(10, 'down'));
  });

  test('never drifts sideways, however the thumb arcs', () => {
    const leg = fc.tuple(fc.integer({ min: -55, max: 55 }), fc.integer({ min: 60, max: 400 }));
    fc.assert(
      fc.property(
        fc.array(leg, { minLength: 1 }),
        fc.integer({ min: 4, max: 40 }),
        (legs, every) => {
          const actions = actionsOf(
            legs.map(([dx, ms]) => [dx, 60, ms]),
            every,
          );
          expect(sideways(actions)).toEqual([]);
          expect(actions).toContain('down');
        },
      ),
    );
  });

  test('does not add its slant to what was left of a drag across', () => {
    expect(
      sideways(
        actionsOf([
          [2 * CELL + 19, 0, 300],
          [60, 200, 700],
        ]),
      ),
    ).toEqual(['right', 'right']);
  });

  test('can turn into a deliberate slide under a ledge', () => {
    expect(
      actionsOf([
        [0, 3 * CELL, 400],
        [-CELL - 5, 0, 200],
      ]),
    ).toEqual([...times(3, 'down'), 'left']);
  });

  test('does not hold the piece when the finger comes back up', () => {
    expect(
      actionsOf([
        [0, 120, 500],
        [0, -110, 200],
      ]),
    ).toEqual(times(4, 'down'));
  });
});

describe('a flick down is a hard drop', () => {
  test.each([
    ['short', [[0, 35, 40]], 8],
    ['slanted', [[70, 100, 80]], 8],
    ['seen in a single event', [[0, 120, 60]], 60],
    [
      'slowing before the lift',
      [
        [0, 90, 60],
        [0, 4, 60],
      ],
      8,
    ],
    [
      'hooking as it lifts',
      [
        [0, 90, 60],
        [18, -3, 24],
      ],
      8,
    ],
    [
      'after a rest',
      [
        [0, 0, 800],
        [0, 60, 50],
      ],
      8,
    ],
    [
      'at the end of a slow drag',
      [
        [0, 90, 900],
        [0, 60, 50],
      ],
      16,
    ],
  ])('when %s', (_, legs, every) => {
    const actions = actionsOf(legs, every);
    expect(actions.at(-1)).toBe('drop');
    expect(sideways(actions)).toEqual([]);
  });

  test('straight after a drag across', () => {
    const actions = actionsOf([
      [3 * CELL, 0, 120],
      [10, 70, 50],
    ]);
    expect(actions.filter((action) => action !== 'down')).toEqual([...times(3, 'right'), 'drop']);
  });

  test('but not once the finger has stopped', () => {
    expect(
      actionsOf([
        [0, 150, 80],
        [0, 0, 150],
      ]),
    ).toEqual(times(5, 'down'));
  });
});

test('a swipe up holds, once, and ends the gesture', () => {
  expect(
    actionsOf([
      [15, -200, 150],
      [90, 0, 100],
    ]),
  ).toEqual(['hold']);
  expect(actionsOf([[0, -25, 100]])).toEqual([]);
});
