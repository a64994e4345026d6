import { Refusal } from '../../../lib/refusal';

/** The most work that one position may take. A unit is about 50 ns and at most 8 bytes. */
export const WORK_LIMIT = 30_000_000;

/** The refusal of a position that is legal, but too much work. */
export class TooMuchWork extends Refusal {}

/** Counts work, not time, so that a position gets the same answer on every device. */
export class Budget {
  spent = 0;

  spend(units: number): void {
    this.spent += units;
    if (this.spent <= WORK_LIMIT) return;
    throw new TooMuchWork(
      'This position has too many interlocking numbers to work out exactly ' +
        `within the limit of ${WORK_LIMIT / 1e6} million steps.`,
    );
  }
}
