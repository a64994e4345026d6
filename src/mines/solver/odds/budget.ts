import { Refusal } from '../../../lib/refusal';
import { refusal } from '../refusals';

/** The most that one position may cost. A unit is about 50 ns and at most 8 bytes. */
const POSITION_BUDGET = 30_000_000;

/** The refusal of a position or a board that is legal, but over its budget. */
export class TooMuchWork extends Refusal {
  constructor({ code, values }: Refusal) {
    super(code, values);
  }
}

/** Counts operations, not time, so that a position gets the same answer on every device. */
export class Budget {
  spent = 0;
  private readonly limit: number;

  /** `available` is what is left for a larger task that the position is part of. */
  constructor(available = Infinity) {
    this.limit = Math.min(available, POSITION_BUDGET);
  }

  spend(units: number): void {
    this.spent += units;
    if (this.spent <= this.limit) return;
    throw new TooMuchWork(refusal('positionTooTangled', { limit: POSITION_BUDGET }));
  }
}
