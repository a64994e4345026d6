import * as v from 'valibot';
import { vi } from 'vitest';
import { fakeEnvironment, fakeStore } from './fakes';

// The smallest game that a session can hold: a count of moves, with the lowest time as its record.

export const ADDRESS = '/count';

const save = v.object({ id: v.string(), moves: v.number(), elapsed: v.number() });
export type Save = v.InferOutput<typeof save>;
type Result = { id: string; endedAt: number; time: number };

export const saveWith = (moves: number, elapsed = 0, id = 'a'): Save => ({ id, moves, elapsed });
export const resultIn = (time: number): Result => ({ id: 'a', endedAt: 0, time });

export function countingGame() {
  const store = fakeStore<Result, string, Save, number>({
    save,
    replay: v.string(),
    summary: { schema: v.number(), empty: Infinity, add: (best, { time }) => Math.min(best, time) },
  });
  return {
    store,
    environment: fakeEnvironment(),
    address: ADDRESS,
    stateOf: (save: Save) => ({ save }),
    saveOf: (state: { save: Save }) => state.save,
    hasMoves: ({ moves }: Save) => moves > 0,
    isBegun: ({ moves }: Save) => moves > 0,
    endingOf: ({ time }: Result) => ({ isBest: time < store.summary.value }),
    onChangedElsewhere: vi.fn(),
  };
}
