import { addressOf, specOf, type Mode } from '../modes/mode';
import type { Dealer } from '../modes/spec';
import type { GameRecord } from '../rules/move';

/** Holds the next game of one address, dealt while the player is busy with this one. */
export interface DealAhead {
  prepare(mode: Mode): void;
  /** The game that was prepared for this mode, if one was. Work on any other is called off. */
  take(mode: Mode): Promise<GameRecord | undefined>;
}

interface Prepared {
  readonly address: string;
  readonly work: AbortController;
  readonly record: Promise<GameRecord | undefined>;
}

export function createDealAhead(dealerFor: (signal: AbortSignal) => Dealer): DealAhead {
  let next: Prepared | undefined;

  function drop(): void {
    next?.work.abort();
    next = undefined;
  }

  return {
    prepare(mode) {
      const address = addressOf(mode);
      if (next?.address === address) return;
      drop();
      const work = new AbortController();
      // Nobody is waiting yet. After a failure the game is dealt when it is asked for.
      const record = specOf(mode)
        .deal(mode, dealerFor(work.signal))
        .catch(() => undefined);
      next = { address, work, record };
    },
    async take(mode) {
      const taken = next;
      // It stays while it is awaited, so that a player who cancels and comes back waits only once.
      const record = taken?.address === addressOf(mode) ? await taken.record : undefined;
      if (next === taken) drop();
      return record;
    },
  };
}
