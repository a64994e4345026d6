import { describe, expect, test } from 'vitest';
import { newGame, pieceChanged, previewsOf } from '../../../../src/blocks/rules/game';
import { cellsOf, KINDS } from '../../../../src/blocks/rules/pieces';
import { atRandom, inBags } from '../../../../src/blocks/rules/sequence';
import { ticksDue, ticksPerRow, TICK_MS } from '../../../../src/blocks/rules/time';
import { bestPlacement, gameWith, play, stackOf, times } from '../setUp';

const bottomOf = ({ piece }) => Math.max(...cellsOf(piece).map(([, y]) => y));
const dealt = (sequence, seed, count) => times(count, 0).map((_, index) => sequence(seed, index));

describe('the sequence', () => {
  test('comes in shuffled bags of all seven', () => {
    const pieces = dealt(inBags, 5, 700);
    const bags = times(100, 0).map((_, bag) => pieces.slice(7 * bag, 7 * bag + 7));
    for (const bag of bags) expect(bag.toSorted()).toEqual(KINDS);
    expect(new Set(bags.map(String)).size).toBeGreaterThan(90);
  });

  test('is even and has no memory in Classic', () => {
    const pieces = dealt(atRandom, 5, 7000);
    const repeats = pieces.filter((kind, index) => kind === pieces[index - 1]).length;
    const counts = KINDS.map((kind) => pieces.filter((other) => other === kind).length);
    for (const count of [...counts, repeats]) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  test('never changes, because saves depend on it', () => {
    expect(dealt(inBags, 2026, 14).join('')).toMatchInlineSnapshot(`"TSILZJOLSJOIZT"`);
    expect(dealt(atRandom, 2026, 14).join('')).toMatchInlineSnapshot(`"OTOZZTIOTTLITJ"`);
  });

  test.each([
    ['marathon', 5],
    ['sprint', 5],
    ['classic', 1],
  ])('in %s previews the next %i', (mode, count) => {
    let game = newGame(mode, 9);
    const previews = previewsOf(game);
    expect(previews).toHaveLength(count);
    for (const kind of previews) expect((game = play(game, 'drop')).piece.kind).toBe(kind);
  });
});

describe('gravity', () => {
  test('a piece enters above the field and drops one row at once if that is free', () => {
    expect(bottomOf(newGame('marathon', 1))).toBe(0);
    const high = gameWith(times(20, '...####...'), { kind: 'O', x: 0, y: 18 });
    expect(bottomOf(play(high, 'drop'))).toBe(-1);
  });

  test.each([
    [1, 1],
    [2, 0.793],
    [10, 0.06415],
    [15, 0.00706],
  ])('level %i takes %f seconds a row', (level, seconds) => {
    expect(ticksPerRow(level) / 60).toBeCloseTo(seconds, 5);
  });

  test('a row takes 60 ticks, 3 with soft drop, and fewer after ten lines', () => {
    const fallen = (count, input, lines = 0) =>
      play(gameWith([], { kind: 'O', y: 0 }, { lines }), times(count, input)).piece.y;
    expect([fallen(59, 'tick'), fallen(60, 'tick'), fallen(600, 'tick')]).toEqual([0, 1, 10]);
    expect([fallen(2, 'softTick'), fallen(30, 'softTick')]).toEqual([0, 10]);
    expect([fallen(48, 'tick', 9), fallen(48, 'tick', 10)]).toEqual([0, 1]);
    expect(fallen(1, 'tick', 5000)).toBe(18);
  });
});

describe('lock delay', () => {
  const resting = (rest = {}) => gameWith([], { kind: 'T', y: 18 }, rest);
  const ticksToLock = (game) => {
    let count = 0;
    for (; !game.landing; count++) game = play(game, 'tick');
    return count;
  };
  const wiggles = (count) => times(count, 0).flatMap((_, n) => ['tick', n % 2 ? 'left' : 'right']);

  test('is 500 ms at rest, and soft drop does not shorten it', () => {
    expect(ticksToLock(resting())).toBe(30);
    expect(play(resting(), times(50, 'down'), times(29, 'softTick')).landing).toBeNull();
  });

  test('restarts on a move or a turn, but not on one that fails', () => {
    expect(ticksToLock(play(resting(), times(20, 'tick'), 'left'))).toBe(30);
    expect(ticksToLock(play(resting(), times(20, 'tick'), 'turnLeft'))).toBe(30);
    expect(ticksToLock(play(resting(), times(3, 'left'), times(20, 'tick'), 'left'))).toBe(10);
  });

  test('restarts at most 15 times', () => {
    expect(ticksToLock(play(resting(), wiggles(15)))).toBe(30);
    expect(ticksToLock(play(resting(), wiggles(16)))).toBe(29);
  });

  test('moves in the air use none of the 15', () => {
    const game = play(gameWith([], { kind: 'T', y: 17 }), wiggles(20));
    expect(game.flight.resets).toBe(0);
  });

  test('a new lowest row restores the 15', () => {
    const onLedge = play(gameWith(['######....'], { kind: 'T', x: 3, y: 17 }), wiggles(16));
    const below = play(onLedge, times(3, 'right'), 'down');
    expect(bottomOf(below)).toBe(19);
    expect(ticksToLock(play(below, wiggles(15)))).toBe(30);
  });

  test('spinning cannot keep a piece alive for ever', () => {
    const spins = times(400, ['turnRight', 'tick', 'tick', 'tick']).flat();
    expect(play(resting(), spins).landing).not.toBeNull();
  });

  test('never restarts in Classic', () => {
    expect(ticksToLock(play(resting({ mode: 'classic' }), times(20, 'tick'), 'left'))).toBe(10);
  });
});

describe('hold', () => {
  const start = newGame('marathon', 3);

  test('works once between locks, and gives the piece back unturned at the top', () => {
    const held = play(start, 'turnRight', 'left', 'down', 'hold');
    expect(held).toMatchObject({ held: start.piece.kind, piece: { kind: previewsOf(start)[0] } });
    expect(pieceChanged(start, held)).toBe(true);
    expect(play(held, 'hold')).toBe(held);
    const next = play(held, 'drop');
    expect(play(next, 'hold')).toMatchObject({
      piece: start.piece,
      held: next.piece.kind,
      dealt: next.dealt,
    });
  });

  test('is not part of Classic', () => {
    const game = newGame('classic', 3);
    expect(play(game, 'hold')).toBe(game);
  });
});

test('full lines vanish and the rows above move down', () => {
  const rows = ['#.........', '#########.', '.########.', '#########.'];
  const game = play(gameWith(rows, { kind: 'I', x: 7, y: 0, turn: 1 }), 'drop');
  expect(game.stack).toEqual(stackOf(['#........I', '.########I']));
  expect(game.landing.cleared).toEqual([19, 17]);
});

describe('the end', () => {
  test('comes when a piece cannot enter, after which no input counts', () => {
    const game = play(gameWith(times(21, '...####...'), { kind: 'O', x: 0, y: 18 }), 'drop');
    expect(game.outcome).toBe('toppedOut');
    expect(play(game, 'tick', 'left', 'drop')).toBe(game);
  });

  test('comes when a piece locks wholly above the field, not partly', () => {
    const lockedOn = (height) =>
      play(gameWith(times(height, '##........'), { kind: 'O', x: 0 }), 'drop').outcome;
    expect([lockedOn(19), lockedOn(20)]).toEqual(['playing', 'toppedOut']);
  });

  test('of a Sprint is at 40 lines, where a Marathon goes on', () => {
    const [sprint, marathon] = ['sprint', 'marathon'].map((mode) => {
      let game = newGame(mode, 4);
      while (game.outcome === 'playing' && game.lines < 40) {
        game = play(game, bestPlacement(game.stack, game.piece.kind));
      }
      return game;
    });
    expect([sprint.outcome, marathon.outcome]).toEqual(['cleared', 'playing']);
    expect(sprint.lines).toBe(marathon.lines);
  });
});

describe('frames', () => {
  function ticksOf(frames) {
    let owed = 0;
    return frames.map((ms) => {
      const { ticks, restMs } = ticksDue(owed + ms);
      owed = restMs;
      return ticks;
    });
  }

  test.each([30, 60, 90, 120, 144])('at %i Hz give 600 ticks in ten seconds', (rate) => {
    expect(ticksOf(times(10 * rate, 1000 / rate)).reduce((sum, n) => sum + n)).toBe(600);
  });

  test('that jitter at 60 Hz still give one tick each', () => {
    expect(ticksOf(times(50, [TICK_MS - 1, TICK_MS + 1]).flat())).toEqual(times(100, 1));
  });

  test('that are slow give four ticks at most, and the rest is not made up later', () => {
    expect(ticksOf([5000, TICK_MS, TICK_MS])).toEqual([4, 1, 1]);
  });
});
