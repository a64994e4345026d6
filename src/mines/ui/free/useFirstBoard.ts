import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../lib/refusal';
import { go } from '../../../platform/route';
import { addressOf, type Mode } from '../../modes/mode';
import { openSession } from '../../session/open';
import { refusalText } from '../../wording/refusals';
import { services } from '../services';

export interface FirstBoard {
  readonly isDealing: boolean;
  /** Why the generator gave no board. */
  readonly refusal?: string;
  /** Goes to the game once it has a board. */
  readonly dealAndGo: () => Promise<void>;
}

/**
 * Deals a board before the form is left, because only a search can tell whether a very dense or
 * very sparse one can be made. A change of `mode`, or leaving the form, calls it off.
 */
export function useFirstBoard(mode: Mode): FirstBoard {
  const address = addressOf(mode);
  const request = useMemo(() => new AbortController(), [address]);
  const [state, setState] = useState<{ of: AbortController; refusal?: string }>();
  useLayoutEffect(() => () => request.abort(), [request]);
  const current = state?.of === request ? state : undefined;
  const isDealing = current !== undefined && !current.refusal;

  async function dealAndGo(): Promise<void> {
    if (isDealing) return;
    const { signal } = request;
    setState({ of: request });
    try {
      await openSession(mode, services(signal));
    } catch (error) {
      // After any other failure the game's own screen tries again, and explains.
      if (error instanceof Refusal) return setState({ of: request, refusal: refusalText(error) });
    }
    if (!signal.aborted) go(address);
  }

  return { isDealing, refusal: current?.refusal, dealAndGo };
}
