import { Refusal } from '../../../lib/refusal';

/** The most work that one position may take. A unit is about 50 ns and at most 8 bytes. */
export const WORK_LIMIT = 30_000_000;

/** The refusal of a position that is legal, but too much work. */
export class TooMuchWork extends Refusal {}

/** Counts work, not time, so that a position gets the same answer on every device. */
export class Budget {
  spent = 0;
  private readonly limit: number;

  /** `available` is what is left for a larger task that the position is part of. */
  constructor(available = Infinity) {
    this.limit = Math.min(available, WORK_LIMIT);
  }

  spend(units: number): void {
    this.spent += units;
    if (this.spent <= this.limit) return;
    throw new TooMuchWork(
      'This position has too many interlocking numbers to work out exactly ' +
        `within the limit of ${WORK_LIMIT / 1e6} million steps.`,
    );
  }
}
