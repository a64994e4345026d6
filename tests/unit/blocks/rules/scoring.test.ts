import { describe, expect, test } from 'vitest';
import { calloutsOf } from '../../../../src/blocks/rules/callouts';
import { calloutText } from '../../../../src/blocks/wording';
import { gameWith, play, times } from '../setUp';

const WELL = '#########.';
const LITTER = '.#########';

/** Drops an upright I down the right-hand wall, from where it already rests. */
const clearing = (lines, rest = {}) =>
  play(
    gameWith(
      [...times(lines, WELL), ...times(4 - lines, '.########.'), LITTER],
      { kind: 'I', x: 7, y: 15, turn: 1 },
      rest,
    ),
    'drop',
  );

const T_DOWN = { kind: 'T', x: 3, y: 17, turn: 1 };
const T_AT_WALL = { kind: 'T', x: 0, y: 17, turn: 0 };

/** Each is [rows, piece, turn]: the turn puts the T in its slot. */
const SPINS = {
  none: [['...#......', '##....####', '.###.#####'], T_DOWN, 'turnRight'],
  single: [['...#......', '##....####', '####.#####'], T_DOWN, 'turnRight'],
  double: [['...#......', '###...####', '####.#####'], T_DOWN, 'turnRight'],
  triple: [
    ['##........', '#.........', '#.########', '#..#######', '#.########'],
    { kind: 'T', x: 1, y: 15, turn: 0 },
    'turnRight',
  ],
  miniNone: [['.########.'], T_AT_WALL, 'turnRight'],
  miniSingle: [['.#########'], T_AT_WALL, 'turnRight'],
  miniDouble: [
    ['#####.....', '###.......', '####......', '####..####', '####.#####'],
    { kind: 'T', x: 3, y: 15, turn: 2 },
    'turnLeft',
  ],
};

function spin(name, rest = {}) {
  const [rows, piece, turn] = SPINS[name];
  return play(gameWith(rows, piece, rest), turn, 'drop');
}

describe('points', () => {
  test.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('%i lines give %i, times the level', (lines, points) => {
    expect(clearing(lines)).toMatchObject({ lines, score: points });
    expect(clearing(lines, { lines: 20 }).score).toBe(3 * points);
  });

  test('a clear that ends a level is paid at the old level', () => {
    expect(clearing(4, { lines: 9 }).score).toBe(800);
  });

  test.each([
    ['none', 'full', 0, 400],
    ['single', 'full', 1, 800],
    ['double', 'full', 2, 1200],
    ['triple', 'full', 3, 1600],
    ['miniNone', 'mini', 0, 100],
    ['miniSingle', 'mini', 1, 200],
    ['miniDouble', 'mini', 2, 400],
  ])('the T-spin "%s" is %s, clears %i and gives %i', (name, sort, lines, points) => {
    expect(spin(name).landing).toMatchObject({ spin: sort, lines, points });
    expect(spin(name, { lines: 10 }).score).toBe(2 * points);
  });

  test('a combo adds 50 for each clear before it, times the level', () => {
    expect(clearing(1)).toMatchObject({ streak: 1, landing: { combo: 0 } });
    expect(clearing(1, { streak: 1 })).toMatchObject({ streak: 2, score: 150 });
    expect(clearing(2, { streak: 3, lines: 10 }).score).toBe(2 * (300 + 150));
  });

  test('a piece that clears nothing ends the combo and earns none of it', () => {
    expect(clearing(0, { streak: 3 })).toMatchObject({ streak: 0, score: 0 });
  });

  const PERFECT = {
    1: [['######....'], { kind: 'I', x: 6, y: 18 }],
    2: [times(2, '########..'), { kind: 'O', x: 8, y: 18 }],
    3: [['########..', WELL, WELL], { kind: 'L', x: 8, y: 17, turn: 3 }],
    4: [times(4, WELL), { kind: 'I', x: 7, y: 16, turn: 1 }],
  };
  const perfect = (lines, rest = {}) => play(gameWith(...PERFECT[lines], rest), 'drop');

  test.each([
    [1, 100 + 800],
    [2, 300 + 1200],
    [3, 500 + 1800],
    [4, 800 + 2000],
  ])('a perfect clear of %i gives %i', (lines, points) => {
    expect(perfect(lines)).toMatchObject({ stack: [], score: points });
    expect(perfect(lines, { lines: 10 }).score).toBe(2 * points);
  });

  test('a back-to-back perfect four adds 3200', () => {
    expect(perfect(4, { difficult: true }).score).toBe(1200 + 3200);
  });

  test('soft drop gives 1 a cell and hard drop 2, whatever the level', () => {
    const game = gameWith([], { kind: 'O', y: 0 }, { lines: 20 });
    expect(play(game, times(3, 'down')).score).toBe(3);
    expect(play(game, 'drop').score).toBe(2 * 18);
    const hurried = play(game, times(20, 'softTick'));
    expect(hurried.piece.y).toBeGreaterThan(5);
    expect(hurried.score).toBe(hurried.piece.y);
    expect(play(game, times(200, 'tick')).score).toBe(0);
  });

  test('Classic gives one point a line and nothing else', () => {
    const rest = { mode: 'classic', lines: 30, streak: 2, difficult: true };
    for (const lines of [0, 1, 2, 3, 4]) expect(clearing(lines, rest).score).toBe(lines);
    expect(play(gameWith([], { kind: 'O' }, rest), 'drop').score).toBe(0);
  });
});

describe('back-to-back', () => {
  test('is half as much again for fours and for T-spins that clear', () => {
    expect(clearing(4, { difficult: true }).score).toBe(1200);
    expect(spin('double', { difficult: true }).score).toBe(1800);
    expect(spin('miniSingle', { difficult: true }).score).toBe(300);
    expect(spin('none', { difficult: true }).score).toBe(400);
    expect(clearing(3, { difficult: true }).score).toBe(500);
  });

  test('does not multiply the combo', () => {
    expect(clearing(4, { difficult: true, streak: 2 }).score).toBe(1200 + 100);
  });

  test('starts with a four or a T-spin that clears', () => {
    const starts = [clearing(4), spin('single'), spin('miniSingle'), spin('none'), clearing(3)];
    expect(starts.map((game) => game.difficult)).toEqual([true, true, true, false, false]);
  });

  test('is broken only by a plain clear of one to three lines', () => {
    const after = [0, 1, 2, 3, 4].map((lines) => clearing(lines, { difficult: true }).difficult);
    expect(after).toEqual([true, false, false, false, true]);
    expect(spin('none', { difficult: true }).difficult).toBe(true);
  });
});

describe('a T-spin', () => {
  const [SLOT] = SPINS.double;

  test('needs a turn as the last action', () => {
    expect(play(gameWith(SLOT, { ...T_DOWN, turn: 2 }), 'drop').landing.spin).toBe('none');
    const high = gameWith(SLOT, { ...T_DOWN, y: 5, turn: 0 });
    expect(play(high, 'turnRight', 'drop').landing.spin).toBe('none');
  });

  test('needs three corners', () => {
    const open = gameWith(SLOT.slice(1), T_DOWN);
    expect(play(open, 'turnRight', 'drop').landing).toMatchObject({ lines: 2, spin: 'none' });
  });

  test('counts when the piece locks by itself', () => {
    expect(play(gameWith(SLOT, T_DOWN), 'turnRight', times(30, 'tick')).score).toBe(1200);
  });

  test('by the fifth kick is full even with a front corner open', () => {
    const rows = ['##........', '#.........', '#.########', '#..#######', '#..#######'];
    const turned = play(gameWith(rows, SPINS.triple[1]), 'turnRight');
    expect(turned.flight.kick).toBe(4);
    expect(play(turned, 'drop').landing.spin).toBe('full');
  });

  test('is for the T alone', () => {
    const game = gameWith(['...#......', '###...####', '####..####'], {
      kind: 'S',
      x: 3,
      y: 17,
      turn: 1,
    });
    expect(play({ ...game, flight: { ...game.flight, kick: 0 } }, 'drop').landing.spin).toBe(
      'none',
    );
  });
});

const namesOf = (game) => calloutsOf(game, game.landing).map(calloutText);

test('special clears have names', () => {
  const lines = [1, 2, 3, 4].map((count) => namesOf(clearing(count)));
  expect(lines).toEqual([[], ['Double'], ['Triple'], ['Four lines']]);
  expect(namesOf(spin('miniNone'))).toEqual(['Mini T-spin']);
  expect(namesOf(spin('double', { difficult: true, streak: 2 }))).toEqual([
    'Back-to-back',
    'T-spin Double',
    'Combo 2',
  ]);
});

test('a new level is named last, and in Classic alone', () => {
  expect(namesOf(clearing(2, { lines: 9 }))).toEqual(['Double', 'Level 2']);
  expect(namesOf(clearing(2, { lines: 9, mode: 'classic' }))).toEqual(['Level 2']);
});
