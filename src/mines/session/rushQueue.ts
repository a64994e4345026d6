import type { DealRequest, Dealt } from '../rush/run';

/** The rarest pattern can take a slow phone some seconds, which this many others cover. */
export const QUEUE_LENGTH = 10;

export interface RushQueue {
  /** The next position, if it is ready. After a failure, this also tries again. */
  take(): Dealt | undefined;
  stop(): void;
}

interface QueueOptions {
  readonly deal: (request: DealRequest) => Promise<Dealt>;
  readonly onReady: () => void;
  readonly onFailure: () => void;
}

/** Keeps the positions from `first` on made ahead. It asks for one at a time, so a hint can cut in. */
export function createRushQueue(first: DealRequest, options: QueueOptions): RushQueue {
  const ready: Dealt[] = [];
  let next = first;
  let isFilling = false;
  let isStopped = false;

  function fill(): void {
    if (isFilling || isStopped || ready.length >= QUEUE_LENGTH) return;
    isFilling = true;
    options.deal(next).then(
      (dealt) => {
        isFilling = false;
        if (isStopped) return;
        ready.push(dealt);
        next = { ...next, index: next.index + 1, avoid: dealt.proven };
        options.onReady();
        fill();
      },
      () => {
        isFilling = false;
        // The same request might fail in the same way.
        next = { ...next, seed: next.seed + 1 };
        if (!isStopped) options.onFailure();
      },
    );
  }

  fill();
  return {
    take() {
      const dealt = ready.shift();
      fill();
      return dealt;
    },
    stop: () => void (isStopped = true),
  };
}
