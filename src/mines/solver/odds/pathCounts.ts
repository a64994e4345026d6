import type { Budget } from './budget';
import type { Diagram } from './diagram';
import { logAdd, shareOf } from './logs';

const MORE_THAN_ANY = 1e6;

/** A forward and a backward pass over a diagram, which keep paths apart by their count of mines. */
export class PathCounts {
  /** The fewest mines on any whole path. */
  readonly fewestMines: number;
  /** The logarithm of the number of layouts with that many mines, with one more, and so on. */
  readonly logLayouts: Float64Array;

  private readonly diagram: Diagram;
  /** Each state has a run of entries, from `starts[state]`: one for each count from `fewest` up. */
  private readonly fewest: number[];
  private readonly starts = [0];
  private readonly logCounts: Float64Array;

  /** The forward pass: counts the ways to reach each state with each count of mines. */
  constructor(diagram: Diagram, budget: Budget) {
    const last = diagram.at(-1)?.[0].to ?? 0;
    const fewest = new Array<number>(last + 1).fill(MORE_THAN_ANY);
    const most = new Array<number>(last + 1).fill(-1);
    fewest[0] = most[0] = 0;
    for (const edges of diagram) {
      for (const { from, to, mines } of edges) {
        budget.spend(2 * (most[from] - fewest[from] + 1));
        fewest[to] = Math.min(fewest[to], fewest[from] + mines);
        most[to] = Math.max(most[to], most[from] + mines);
      }
    }
    const { starts } = this;
    for (let state = 0; state <= last; state++) {
      starts.push(starts[state] + Math.max(most[state] - fewest[state] + 1, 0));
    }

    const logCounts = new Float64Array(starts[last + 1]).fill(-Infinity, 1);
    for (const edges of diagram) {
      for (const { from, to, mines, logWays } of edges) {
        let target = starts[to] + fewest[from] + mines - fewest[to];
        for (let source = starts[from]; source < starts[from + 1]; source++, target++) {
          logCounts[target] = logAdd(logCounts[target], logCounts[source] + logWays);
        }
      }
    }
    this.diagram = diagram;
    this.fewest = fewest;
    this.logCounts = logCounts;
    this.fewestMines = fewest[last];
    this.logLayouts = logCounts.subarray(starts[last]);
  }

  /** The backward pass: from the chance of each of `logLayouts`, sets the chance of every edge. */
  weigh(chanceOfCounts: ArrayLike<number>): void {
    const { diagram, fewest, starts, logCounts } = this;
    const chances = new Float64Array(logCounts.length);
    chances.set(chanceOfCounts, chances.length - chanceOfCounts.length);
    for (const edges of diagram.toReversed()) {
      for (const edge of edges) {
        const { from, to, mines, logWays } = edge;
        let target = starts[to] + fewest[from] + mines - fewest[to];
        let sum = 0;
        for (let source = starts[from]; source < starts[from + 1]; source++, target++) {
          const chance = shareOf(chances[target], logCounts[source] + logWays, logCounts[target]);
          chances[source] += chance;
          sum += chance;
        }
        edge.chance = sum;
      }
    }
  }
}
