import type { Cell } from '../../rules/field';
import type { ClueId } from '../clues';
import { CLUE, UNKNOWN, type Knowledge } from '../knowledge';

/** Some bits of one word of a diagram's states. */
export interface Slot {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
}

/** A clue that still has unknown cells: `size` of them, holding `need` mines. */
export interface FrontierClue {
  readonly id: ClueId;
  readonly need: number;
  readonly size: number;
  readonly boxes: Box[];
  /** While boxes are taken in some order: how many of its cells are still to come. */
  ahead: number;
  /** Where a diagram's states keep the mines that it has been given so far. */
  slot: Slot;
  /** While an order is chosen: what finishing it next would cost, or NaN if that is out of date. */
  growth: number;
}

/** Unknown cells that just the same clues count, so that only their sum of mines matters. */
export interface Box {
  readonly cells: Cell[];
  readonly clues: FrontierClue[];
  isTaken: boolean;
}

/** Clues that are linked by shared cells. Only the mine count ties one region to another. */
export type Region = readonly FrontierClue[];

const NO_SLOT: Slot = { word: 0, shift: 0, bits: 0 };

export function regionsOf({ states, unknowns, needs, graph }: Knowledge): Region[] {
  const { cellsOfClue, cluesOfCell } = graph;
  const clueById = new Map<ClueId, FrontierClue>();
  const isBoxed = new Uint8Array(states.length);
  const regions: Region[] = [];

  function join(region: FrontierClue[], id: ClueId): FrontierClue {
    const size = unknowns[id];
    const clue = { id, need: needs[id], size, boxes: [], ahead: size, slot: NO_SLOT, growth: NaN };
    clueById.set(id, clue);
    region.push(clue);
    return clue;
  }

  function putInBox(region: FrontierClue[], cell: Cell): void {
    isBoxed[cell] = 1;
    const clues: FrontierClue[] = [];
    for (let at = cluesOfCell.starts[cell]; at < cluesOfCell.starts[cell + 1]; at++) {
      const id = cluesOfCell.items[at];
      if (states[id] === CLUE) clues.push(clueById.get(id) ?? join(region, id));
    }
    const existing = clues[0].boxes.find((box) => areSame(box.clues, clues));
    if (existing) {
      existing.cells.push(cell);
      return;
    }
    const box = { cells: [cell], clues, isTaken: false };
    for (const clue of clues) clue.boxes.push(box);
  }

  for (let first = 0; first < states.length; first++) {
    if (states[first] !== CLUE || unknowns[first] === 0 || clueById.has(first)) continue;
    const region: FrontierClue[] = [];
    join(region, first);
    for (const { id } of region) {
      for (let at = cellsOfClue.starts[id]; at < cellsOfClue.starts[id + 1]; at++) {
        const cell = cellsOfClue.items[at];
        if (states[cell] === UNKNOWN && !isBoxed[cell]) putInBox(region, cell);
      }
    }
    regions.push(region);
  }
  return regions;
}

function areSame(some: readonly FrontierClue[], others: readonly FrontierClue[]): boolean {
  return some.length === others.length && some.every((clue, index) => clue === others[index]);
}
