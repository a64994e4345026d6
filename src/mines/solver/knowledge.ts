import type { Refusal } from '../../lib/refusal';
import { cellCount, cellName, type Cell } from '../rules/field';
import type { ClueGraph } from './clueGraph';
import { totalIndex, type ClueId } from './clues';
import { ClueStack } from './clueStack';
import { refusal } from './refusals';

/** What is known of a cell. `CLUE` is safe and its number is read; `SAFE` has none to read. */
export const UNKNOWN = 0;
export const MINED = 1;
export const SAFE = 2;
export const CLUE = 3;

/** What has been seen or proved about a board. It never holds the mines themselves. */
export class Knowledge {
  readonly graph: ClueGraph;
  /** By clue id, and so by cell too. A hole is `SAFE`, and so is a total until it is read. */
  readonly states: Uint8Array;
  /** By clue id: how many of its cells are still unknown. */
  readonly unknowns: Uint16Array;
  /** By clue id: how many mines those hold. Until the clue is read, minus the mines found in it. */
  readonly needs: Int16Array;
  /** The first `settledCount` entries are the cells that have been settled, oldest first. */
  readonly settled: Uint16Array;
  settledCount = 0;
  minesFound = 0;
  /** The clues whose cells have changed since the rules last looked. */
  readonly changed: ClueStack;

  constructor(graph: ClueGraph) {
    const { field, sizes } = graph;
    this.graph = graph;
    this.states = new Uint8Array(sizes.length);
    this.unknowns = new Uint16Array(sizes.length);
    this.needs = new Int16Array(sizes.length);
    this.settled = new Uint16Array(cellCount(field) - graph.holes.length);
    this.changed = new ClueStack(sizes.length);
    this.forget();
  }

  /** Goes back to a field in which every cell is unknown and no clue has been read. */
  forget(): void {
    const { field, holes, sizes } = this.graph;
    this.states.fill(UNKNOWN).fill(SAFE, cellCount(field));
    this.unknowns.set(sizes);
    this.needs.fill(0);
    this.changed.clear();
    this.settledCount = this.minesFound = 0;
    for (const hole of holes) this.states[hole] = SAFE;
  }

  get unknownCount(): number {
    return this.settled.length - this.settledCount;
  }

  /** Records that an unknown cell is `MINED` or `SAFE`. */
  settle(cell: Cell, state: number): void {
    const { states, unknowns, needs, changed } = this;
    const { starts, items } = this.graph.cluesOfCell;
    const end = starts[cell + 1];
    states[cell] = state;
    this.settled[this.settledCount++] = cell;
    for (let at = starts[cell]; at < end; at++) {
      const clue = items[at];
      unknowns[clue]--;
      if (states[clue] === CLUE) changed.push(clue);
    }
    if (state !== MINED) return;
    this.minesFound++;
    for (let at = starts[cell]; at < end; at++) needs[items[at]]--;
  }

  /** Settles all the unknown cells of a clue. */
  settleAll(clue: ClueId, state: number): void {
    const { states, unknowns } = this;
    const { starts, items } = this.graph.cellsOfClue;
    for (let at = starts[clue]; unknowns[clue] > 0; at++) {
      if (states[items[at]] === UNKNOWN) this.settle(items[at], state);
    }
  }

  /** Records the mines that a total, or the number of a safe cell, shows. */
  read(clue: ClueId, mines: number): void {
    this.states[clue] = CLUE;
    this.needs[clue] += mines;
    this.changed.push(clue);
  }

  contradictionAt(clue: ClueId): Refusal {
    const { field } = this.graph;
    const index = totalIndex(field, clue);
    return index === undefined
      ? refusal('numberContradicts', { cellName: cellName(field, clue) })
      : refusal('totalContradicts', { index });
  }
}
