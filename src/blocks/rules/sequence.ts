import { mulberry32, pick, shuffled, type Random } from '../../lib/random';
import { KINDS, type Kind } from './pieces';

/** The piece at a place in a game. A save holds only the seed and the place, so these cannot change. */
export type Sequence = (seed: number, index: number) => Kind;

function streamOf(seed: number, number: number): Random {
  return mulberry32(seed + Math.imul(number, 0x9e3779b9));
}

export const atRandom: Sequence = (seed, index) => pick(KINDS, streamOf(seed, index));

export const inBags: Sequence = (seed, index) =>
  shuffled(KINDS, streamOf(seed, Math.floor(index / KINDS.length)))[index % KINDS.length];
