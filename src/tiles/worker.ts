import { serveTasks } from '../platform/workerHost';
import { cacheLargeDatabase, loadLargeDatabase } from './databaseCache';
import type { Plan } from './rules/plan';
import { sideOf, type Position, type Side } from './rules/position';
import { buildDatabase, LARGE_PARTITION, QUICK_PARTITIONS, type Database } from './solver/database';
import { solve } from './solver/solve';

/** The share of the tables that is built, or later a good answer while the proof goes on. */
type Progress = number | Plan;

const quick: Partial<Record<Side, Database>> = {};
let large: Database | undefined;

const tasks = {
  /** `wantsLarge` says that the large database would have helped, and is not there yet. */
  async solve(
    position: Position,
    report: (progress: Progress) => void,
  ): Promise<{ plan: Plan; wantsLarge: boolean }> {
    const began = performance.now();
    const side = sideOf(position);
    const best = side === 4 ? (large ??= await loadLargeDatabase()) : undefined;
    const database = best ?? (quick[side] ??= buildDatabase(QUICK_PARTITIONS[side], report));
    const plan = solve(position, database, () => performance.now() - began, report);
    return { plan, wantsLarge: side === 4 && !best };
  },

  /** The page runs this in a second worker, so that it never holds up an answer. */
  buildLarge: (_: null, report: (done: number) => void): Promise<void> =>
    cacheLargeDatabase(() => buildDatabase(LARGE_PARTITION, report)),
};

export type TilesTasks = typeof tasks;

serveTasks(tasks);
