import { Refusal } from '../../lib/refusal';
import { cellCount, cellName, type Cell, type Size } from '../rules/field';
import { SpotStack } from './spotStack';

/** A cell's index on a grid with a margin of two cells, which spares every loop a bounds check. */
export type Spot = number;

/** What is known of a spot. `SAFE` shows no number, and `CLUE` does. The margin is `SAFE`. */
export const UNKNOWN = 0;
export const MINED = 1;
export const SAFE = 2;
export const CLUE = 3;

/**
 * A set of neighbours is a bit mask of the 3×3 square, five bits to a row. With that spacing one
 * shift lines up the squares of two clues that are up to two cells apart.
 */
export const MASK_ROW = 5;
const NEIGHBOUR_BITS = [0, 1, 2, 5, 7, 10, 11, 12];
const LAST_BIT = 12;

/** How many cells each mask holds. */
export const SIZE_OF = new Uint8Array(2 << LAST_BIT);
for (let mask = 1; mask < SIZE_OF.length; mask++) SIZE_OF[mask] = SIZE_OF[mask >> 1] + (mask & 1);

/** What has been seen or proved about a board. It never holds the mines themselves. */
export class Knowledge {
  readonly size: Size;
  readonly stride: number;
  /** The eight steps from a spot to its neighbours. */
  readonly around: Int32Array;
  readonly states: Uint8Array;
  /** For each spot, the mask of its neighbours that are still unknown. */
  readonly unknowns: Uint16Array;
  /** For each clue, how many mines its unknown neighbours hold. */
  readonly needs: Int8Array;
  /** The first `settledCount` entries are the spots that are no longer unknown, oldest first. */
  readonly settled: Uint16Array;
  settledCount = 0;
  minesFound = 0;
  /** The clues whose surroundings have changed since the rules last looked. */
  readonly changed: SpotStack;

  constructor(size: Size) {
    this.size = size;
    this.stride = size.width + 2;
    const length = this.stride * (size.height + 4) + 2;
    this.around = new Int32Array(NEIGHBOUR_BITS.map((bit) => this.stepTo(bit)));
    this.states = new Uint8Array(length);
    this.unknowns = new Uint16Array(length);
    this.needs = new Int8Array(length);
    this.settled = new Uint16Array(cellCount(size));
    this.changed = new SpotStack(length);
    this.forget();
  }

  /** Goes back to a blank field. */
  forget(): void {
    const { width, height } = this.size;
    this.states.fill(SAFE);
    this.needs.fill(0);
    this.changed.clear();
    this.settledCount = this.minesFound = 0;
    for (let y = 0; y < height; y++) {
      const first = this.spotOf(y * width);
      const above = y > 0 ? 0b111 : 0;
      const below = y < height - 1 ? 0b111 : 0;
      const mask = above | (0b101 << MASK_ROW) | (below << (2 * MASK_ROW));
      this.states.fill(UNKNOWN, first, first + width);
      this.unknowns.fill(mask, first, first + width);
      this.unknowns[first] &= 0b110_00110_00110;
      this.unknowns[first + width - 1] &= 0b011_00011_00011;
    }
  }

  get unknownCount(): number {
    return this.settled.length - this.settledCount;
  }

  spotOf(cell: Cell): Spot {
    return cell + 2 * (Math.floor(cell / this.size.width) + this.stride + 1);
  }

  cellOf(spot: Spot): Cell {
    const y = Math.floor((spot - 2) / this.stride) - 2;
    return spot - 2 * (y + this.stride + 1);
  }

  /** Records that an unknown spot is `MINED` or `SAFE`. */
  settle(spot: Spot, state: number): void {
    const { around, needs, stride } = this;
    this.states[spot] = state;
    this.settled[this.settledCount++] = spot;
    if (state === MINED) {
      this.minesFound++;
      for (let side = 0; side < 8; side++) needs[spot + around[side]]--;
    }
    // Written out, because the generator spends most of its time here.
    this.strike(spot - stride - 1, 0b100_00000_00000);
    this.strike(spot - stride, 0b010_00000_00000);
    this.strike(spot - stride + 1, 0b001_00000_00000);
    this.strike(spot - 1, 0b100_00000);
    this.strike(spot + 1, 0b001_00000);
    this.strike(spot + stride - 1, 0b100);
    this.strike(spot + stride, 0b010);
    this.strike(spot + stride + 1, 0b001);
  }

  /** Settles the neighbours of `clue` that are in `mask`. */
  settleAround(clue: Spot, mask: number, state: number): void {
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      this.settle(clue + this.stepTo(31 - Math.clz32(bits & -bits)), state);
    }
  }

  /** Records the number that a safe spot shows. */
  reveal(spot: Spot, number: number): void {
    this.states[spot] = CLUE;
    this.needs[spot] += number;
    this.changed.push(spot);
  }

  contradictionAt(clue: Spot): Refusal {
    const name = cellName(this.size, this.cellOf(clue));
    return new Refusal(`The number at ${name} contradicts the cells around it.`);
  }

  /** Takes one neighbour out of a spot's unknowns. */
  private strike(spot: Spot, neighbour: number): void {
    this.unknowns[spot] &= ~neighbour;
    if (this.states[spot] === CLUE) this.changed.push(spot);
  }

  private stepTo(bit: number): number {
    return (Math.floor(bit / MASK_ROW) - 1) * this.stride + (bit % MASK_ROW) - 1;
  }
}
