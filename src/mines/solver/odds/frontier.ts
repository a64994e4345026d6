import { CLUE, SIZE_OF, UNKNOWN, type Knowledge, type Spot } from '../knowledge';

/** A number that still has unknown neighbours: `size` of them, holding `need` mines. */
export interface Clue {
  readonly spot: Spot;
  readonly need: number;
  readonly size: number;
  readonly boxes: Box[];
  /** While boxes are taken in some order: how many of its cells are still to come. */
  ahead: number;
  /** Where a diagram's states keep the mines that it has been given so far. */
  slot: number;
  /** While an order is chosen: what finishing it next would cost, or NaN if that is out of date. */
  growth: number;
}

/** Unknown cells that touch just the same clues, so that only their total of mines matters. */
export interface Box {
  readonly spots: Spot[];
  readonly clues: Clue[];
  isTaken: boolean;
}

/** Clues that are linked by shared cells. Only the mine count ties one region to another. */
export type Region = readonly Clue[];

export function regionsOf(knowledge: Knowledge): Region[] {
  const { states, unknowns, needs, around } = knowledge;
  const clueAt = new Map<Spot, Clue>();
  const isBoxed = new Uint8Array(states.length);
  const regions: Region[] = [];

  function join(region: Clue[], spot: Spot): Clue {
    const size = SIZE_OF[unknowns[spot]];
    const clue = { spot, need: needs[spot], size, boxes: [], ahead: size, slot: 0, growth: NaN };
    clueAt.set(spot, clue);
    region.push(clue);
    return clue;
  }

  function putInBox(region: Clue[], spot: Spot): void {
    isBoxed[spot] = 1;
    const clues: Clue[] = [];
    for (let side = 0; side < 8; side++) {
      const next = spot + around[side];
      if (states[next] === CLUE) clues.push(clueAt.get(next) ?? join(region, next));
    }
    const twin = clues[0].boxes.find((box) => areSame(box.clues, clues));
    if (twin) {
      twin.spots.push(spot);
      return;
    }
    const box = { spots: [spot], clues, isTaken: false };
    for (const clue of clues) clue.boxes.push(box);
  }

  for (let first = 0; first < states.length; first++) {
    if (states[first] !== CLUE || unknowns[first] === 0 || clueAt.has(first)) continue;
    const region: Clue[] = [];
    join(region, first);
    for (const { spot } of region) {
      for (let side = 0; side < 8; side++) {
        const next = spot + around[side];
        if (states[next] === UNKNOWN && !isBoxed[next]) putInBox(region, next);
      }
    }
    regions.push(region);
  }
  return regions;
}

function areSame(some: readonly Clue[], others: readonly Clue[]): boolean {
  return some.length === others.length && some.every((clue, index) => clue === others[index]);
}
