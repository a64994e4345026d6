import { useSignal, type Signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { afterPaint } from '../../../platform/afterPaint';
import { useShortcuts } from '../../../ui/useEvent';
import { notProvenPicture } from '../../coach/notProven';
import type { Picture } from '../../coach/picture';
import type { Intent } from '../../rules/move';
import { createReferee } from '../../session/referee';
import type { Session } from '../../session/session';
import type { CellNamer } from '../../wording/naming';
import { respondToStop } from './feedback';

export interface Refereeing {
  /** Why the last dig was stopped, until the player goes on. */
  readonly stopped: Signal<Picture | undefined>;
  /** Makes the move that an intent comes to, and gives it. A stop is told to the player here. */
  readonly play: (intent: Intent, nameOf: CellNamer) => Intent | undefined;
}

export function useReferee(session: Session): Refereeing {
  const referee = useMemo(createReferee, [session]);
  const stopped = useSignal<Picture | undefined>(undefined);
  useEffect(
    () => session.game.subscribe(() => afterPaint(() => referee.prepare(session.game.peek()))),
    [session],
  );

  useShortcuts({ escape: () => (stopped.value = undefined) });

  function play(intent: Intent, nameOf: CellNamer): Intent | undefined {
    const game = session.game.peek();
    const move = referee.ruleOn(game, intent);
    const isStop = move?.action === 'stop';
    // Looking at a clue leaves the layout up to be checked, and a double tap is one stopped dig.
    if (!move || (isStop && stopped.peek()?.move === move.cell)) return undefined;
    stopped.value = isStop ? notProvenPicture(game, move.cell) : undefined;
    session.move(move);
    if (isStop) respondToStop(stopped.peek()!, nameOf);
    return move;
  }

  return { stopped, play };
}
