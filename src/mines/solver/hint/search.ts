import { distance, type Cell } from '../../rules/field';
import type { Position } from '../../rules/position';
import type { Step } from './step';

export interface Search {
  /** Of equally easy proofs, take the one that ends nearest here, not the first in reading order. */
  readonly near?: Cell | null;
  /** Settle one of these cells, as safe or as a mine, and not just any safe cell. */
  readonly goals?: readonly Cell[];
}

export type Outcome = Pick<Step, 'safe' | 'mines'>;

/** How a search chooses among cells and among proofs, in one position. */
export interface Ranking {
  /** Those of some settled cells that would answer the search, the nearest first. */
  readonly targetsIn: (outcome: Outcome) => Cell[];
  /** The proof that takes the least effort to follow, and of equals the nearest. */
  readonly easiest: <Steps extends readonly Step[]>(
    proofs: readonly Steps[],
    effortOf: (step: Steps[number]) => number,
  ) => Steps | undefined;
}

export function rankingOf(position: Position, { near = null, goals }: Search): Ranking {
  const distanceTo = (cell: Cell): number =>
    near === null ? cell : distance(position, near, cell);
  const targetsIn = ({ safe, mines }: Outcome): Cell[] =>
    (goals ? [...safe, ...mines].filter((cell) => goals.includes(cell)) : [...safe]).sort(
      (one, other) => distanceTo(one) - distanceTo(other),
    );

  return {
    targetsIn,
    easiest: (proofs, effortOf) =>
      proofs
        .map((proof) => ({
          proof,
          effort: proof.reduce((total, step) => total + effortOf(step), 0),
          away: distanceTo(targetsIn(proof.at(-1)!)[0]),
        }))
        .sort((one, other) => one.effort - other.effort || one.away - other.away)[0]?.proof,
  };
}
