/** A set of up to 64 cells, in two halves, since JavaScript's bit operators take 32 bits. */
export interface Mask {
  readonly low: number;
  readonly high: number;
}

export function maskOf(bits: readonly number[]): Mask {
  let low = 0;
  let high = 0;
  for (const bit of bits) {
    if (bit < 32) low |= 1 << bit;
    else high |= 1 << (bit - 32);
  }
  return { low, high };
}

export function hasBit({ low, high }: Mask, bit: number): boolean {
  return ((bit < 32 ? low >>> bit : high >>> (bit - 32)) & 1) === 1;
}

export function countBits(low: number, high: number): number {
  const lowPairs = (low - ((low >>> 1) & 0x55555555)) | 0;
  const highPairs = (high - ((high >>> 1) & 0x55555555)) | 0;
  const fours =
    ((lowPairs & 0x33333333) +
      ((lowPairs >>> 2) & 0x33333333) +
      (highPairs & 0x33333333) +
      ((highPairs >>> 2) & 0x33333333)) |
    0;
  return Math.imul((fours & 0x0f0f0f0f) + ((fours >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function countShared(one: Mask, other: Mask): number {
  return countBits(one.low & other.low, one.high & other.high);
}

export function toggled({ low, high }: Mask, bit: number): Mask {
  return bit < 32 ? { low: low ^ (1 << bit), high } : { low, high: high ^ (1 << (bit - 32)) };
}

export function sizeOf({ low, high }: Mask): number {
  return countBits(low, high);
}

export const NO_CELLS: Mask = { low: 0, high: 0 };

export function union(one: Mask, other: Mask): Mask {
  return { low: one.low | other.low, high: one.high | other.high };
}

export function without(one: Mask, other: Mask): Mask {
  return { low: one.low & ~other.low, high: one.high & ~other.high };
}

/** The lowest bit alone. */
export function firstOf({ low, high }: Mask): Mask {
  return low === 0 ? { low, high: high & -high } : { low: low & -low, high: 0 };
}
