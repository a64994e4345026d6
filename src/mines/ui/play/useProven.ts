import { useLayoutEffect, useRef } from 'preact/hooks';
import { afterPaint } from '../../../platform/afterPaint';
import type { Cell } from '../../rules/field';
import { positionOf } from '../../rules/visible';
import type { Session } from '../../session/session';
import { askWorker } from '../askWorker';
import { catchNearMisses } from '../settings';

/**
 * Keeps up with what is proven, for a board's near misses. The worker finds it between taps, and no
 * tap waits for it: until it has answered for the position in sight, there is nothing to give.
 */
export function useProven(session: Session): () => ReadonlySet<Cell> | undefined {
  const known = useRef<{ facts: string; proven?: ReadonlySet<Cell> }>(undefined);

  /** Changes when a cell opens or a mine goes off, and not for a flag. */
  function factsNow(): string {
    const { safeLeft, lives } = session.game.peek();
    return `${safeLeft} ${lives}`;
  }

  useLayoutEffect(() => {
    if (!catchNearMisses.value || navigator.maxTouchPoints === 0) return;
    let isBusy = false;
    async function catchUp(): Promise<void> {
      const facts = factsNow();
      // One question at a time, so that a hint never queues behind many.
      if (isBusy || known.current?.facts === facts || session.ending.peek()) return;
      isBusy = true;
      // If the worker fails, touches dig as they would without this.
      const proven = await askWorker('proven', positionOf(session.game.peek())).catch(() => {});
      known.current = { facts, proven: proven ?? undefined };
      isBusy = false;
      return catchUp();
    }
    void catchUp();
    return session.game.subscribe(() => afterPaint(() => void catchUp()));
  }, [session, catchNearMisses.value]);

  return () =>
    catchNearMisses.peek() && known.current?.facts === factsNow()
      ? known.current.proven
      : undefined;
}
