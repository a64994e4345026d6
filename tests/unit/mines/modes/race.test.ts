import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { Refusal } from '../../../../src/lib/refusal';
import { decodeRace, encodeRace } from '../../../../src/mines/formats/raceCode';
import { encodeBoard } from '../../../../src/mines/formats/shareCode';
import { importAnything } from '../../../../src/mines/modes/importAnything';
import { compareRuns, raceOf } from '../../../../src/mines/modes/race';
import { boardFromRows } from '../../../../src/mines/rules/board';
import { shareAt, STAGES, timeOf } from '../../../../src/mines/rules/pace';
import { boardsUpTo, whyRefused } from '../formats/support';
import { ONE_LIFE } from '../rules/arbitraryGames';
import { result } from './results';

// It starts on its first cell, and nine more need a dig each.
const BOARD = boardFromRows(['.*..*', '*....', '..*.*'], [0, 0]);
const SAFE = [2, 3, 6, 7, 8, 9, 10, 11, 13];

const recordOf = (times, cells = SAFE) => ({
  board: BOARD,
  rules: ONE_LIFE,
  moves: times.map((at, index) => ({ action: 'dig', cell: cells[index], at })),
});
const EVEN = range(SAFE.length).map((index) => index * 1000);
const RACE = raceOf(result({ time: EVEN.at(-1), lucky: 0 }), recordOf(EVEN));
const CODE = encodeRace(RACE);

const races = fc.record({
  board: boardsUpTo(12),
  rules: fc.record({ lives: fc.integer({ min: 1, max: 3 }), winByFlags: fc.boolean() }),
  run: fc.record(
    {
      splits: fc
        .array(fc.nat(3_600_000), { minLength: STAGES, maxLength: STAGES })
        .map((times) => times.sort((a, b) => a - b)),
      hints: fc.nat(61),
      isProven: fc.boolean(),
      hadHeadStart: fc.boolean(),
      against: fc.nat(3_600_000),
    },
    { requiredKeys: ['splits', 'hints', 'isProven', 'hadHeadStart'] },
  ),
});

describe('a race code', () => {
  // Links that players have sent must open for ever. If this fails, the code is wrong, not the test.
  test('always means the same race', () => {
    const code =
      '121000252000000000007k7k7k7kFVFVFVNFNFNFNFV0V0V0ckckckckkUkUkUsFsFsFsFzzzzzz0ht735EPWEtQf';
    expect(CODE).toBe(code);
    expect(decodeRace(code)).toMatchObject({ board: BOARD, run: { isProven: true, hints: 0 } });
  });

  test('keeps the time exactly, and each split to a 7,000th of it', () => {
    fc.assert(
      fc.property(races, (race) => {
        const read = decodeRace(encodeRace(race));
        const time = timeOf(race.run);
        expect({ ...read, run: { ...read.run, splits: race.run.splits } }).toEqual(race);
        expect(timeOf(read.run)).toBe(time);
        read.run.splits.forEach((split, stage) =>
          expect(Math.abs(split - race.run.splits[stage])).toBeLessThanOrEqual(time / 7000 + 0.5),
        );
      }),
    );
  });

  test('takes 146 characters for Expert', () => {
    const board = { width: 30, height: 16, mines: range(99).map((at) => at * 2 + 1), start: 0 };
    expect(encodeRace({ ...RACE, board })).toHaveLength(146);
  });

  test('says so if it is cut off anywhere, or is from a later version', () => {
    for (const length of range(CODE.length)) {
      expect(whyRefused(() => decodeRace(CODE.slice(0, length)))).toMatch(/incomplete/);
    }
    expect(whyRefused(() => decodeRace(`2${CODE.slice(1)}`))).toMatch(/newer version/);
  });

  test('is refused with any wrong character or swapped pair, and so is a board’s code', () => {
    const slips = [...CODE].flatMap((digit, place) => [
      ...[...'0Az-'].map((other) => CODE.slice(0, place) + other + CODE.slice(place + 1)),
      CODE.slice(0, place) + CODE.charAt(place + 1) + digit + CODE.slice(place + 2),
    ]);
    for (const slip of [...slips.filter((text) => text !== CODE), encodeBoard(BOARD)]) {
      expect(() => decodeRace(slip), slip).toThrow(Refusal);
    }
  });

  test('is found by Import in a message, even if a mail has wrapped it', () => {
    const link = `https://example.org/#/mines/race/${CODE}`;
    for (const text of [`Race me: ${link}.`, `${link.slice(0, 76)}\r\n${link.slice(76)}\r\n`]) {
      const found = importAnything(new TextEncoder().encode(text), '2026-12-25');
      expect(found).toEqual({ game: { type: 'race', code: CODE } });
    }
  });
});

test('a run is the same whichever cells were dug when', () => {
  const other = raceOf(result({ time: EVEN.at(-1), lucky: 0 }), recordOf(EVEN, SAFE.toReversed()));
  expect(encodeRace(other)).toBe(CODE);
});

test('a classic win becomes a board that starts where its first dig was', () => {
  const record = {
    board: { ...BOARD, start: null },
    rules: { ...ONE_LIFE, safeFirstDig: true },
    moves: [{ action: 'dig', cell: 0, at: 0 }, ...recordOf(EVEN).moves],
  };
  expect(raceOf(result({ time: EVEN.at(-1), lucky: 0 }), record)).toEqual(RACE);
});

test('a board that the log shows to have been played before is a head start', () => {
  const headStart = (kind) => {
    const log = [result({ kind, outcome: 'lost' }), result({ kind })];
    return log.map((game) => raceOf(game, recordOf(EVEN), log).run.hadHeadStart);
  };
  expect(headStart('level/1')).toEqual([false, true]);
  expect(headStart(`race/${CODE}`)).toEqual([false, true]);
  expect(headStart('free/9x9/10')).toEqual([false, false]);
});

test('a race’s own run carries the time that it answers', () => {
  expect(raceOf(result({ kind: `race/${CODE}` }), recordOf(EVEN)).run.against).toBe(EVEN.at(-1));
});

test('a rival only moves forward, and finishes at its time', () => {
  fc.assert(
    fc.property(races, fc.nat(3_600_000), fc.nat(1000), ({ run }, time, later) => {
      expect(shareAt(run, time + later)).toBeGreaterThanOrEqual(shareAt(run, time));
      expect(shareAt(run, time) === 1).toBe(time >= timeOf(run));
    }),
  );
});

describe('a comparison', () => {
  const delayed = (from, by) => EVEN.map((at, index) => (index >= from ? at + by : at));

  test('names the leg in which the winner gained most', () => {
    expect(compareRuns(recordOf(delayed(4, 3000)), RACE.run)).toMatchObject({
      margin: -3000,
      decidingLeg: 3,
    });
    expect(compareRuns(recordOf(delayed(7, -900)), RACE.run)).toMatchObject({
      margin: 900,
      decidingLeg: 6,
    });
    expect(compareRuns(recordOf(EVEN), RACE.run)).toEqual({ margin: 0, gains: Array(8).fill(0) });
  });

  test('of a lost game has only the legs that were run', () => {
    const lost = recordOf([0, 500, 2000, 2500], [2, 3, 6, 1]);
    expect(compareRuns(lost, RACE.run)).toEqual({ gains: [500, -500] });
  });
});
