import { t } from '@lingui/core/macro';
import { batch, useComputed, useSignal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { Refusal } from '../../../lib/refusal';
import { cameBack } from '../../../platform/route';
import type { Hint } from '../../coach/beat';
import type { Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import type { Session } from '../../session/session';
import { askWorker } from '../askWorker';
import { refusalText } from '../../wording/refusals';

export interface Hinting {
  readonly shown?: Hint;
  readonly page: Signal<number>;
  /** Why the last request gave no hint. */
  readonly trouble: string;
  readonly canAsk: boolean;
  /** Asks for a hint, or turns the page of the one that is up. */
  readonly ask: () => void;
  /** Takes the hint down, and gives those of its moves that the player has not made meanwhile. */
  readonly accept: () => Intent[];
  readonly close: () => void;
}

/** The hint that was up when a game was left, so that Back from its lesson finds it. */
let lastUp: { readonly id: string; readonly given?: Given; readonly page: number } | undefined;

export function useHint(session: Session): Hinting {
  const { id } = session.save.peek();
  const left = cameBack() && lastUp?.id === id ? lastUp : undefined;
  const given = useSignal(left?.given);
  const page = useSignal(left?.page ?? 0);
  useLayoutEffect(() => () => void (lastUp = { id, given: given.peek(), page: page.peek() }), []);
  const trouble = useSignal('');
  const shown = useComputed(() => {
    const holds = given.value && stillHolds(given.value, session.game.value);
    return holds && !session.ending.value ? given.value : undefined;
  }).value;
  const canAsk = session.canHint.value || Boolean(shown);

  async function request(): Promise<void> {
    const save = session.save.peek();
    const game = session.game.peek();
    const { record } = save;
    const near = record.moves.findLast(({ action }) => action !== 'hint')?.cell ?? game.board.start;
    const hint = await askWorker('hint', { game, near });
    // The player moved, or asked twice, while the worker thought.
    if (session.save.peek() !== save) return;
    batch(() => {
      session.move({ action: 'hint', cell: hint.moves.at(-1)?.cell ?? 0 });
      given.value = { hint, to: game };
      page.value = 0;
      trouble.value = '';
    });
  }

  function ask(): void {
    if (shown) page.value = Math.min(page.value + 1, shown.hint.beats.length - 1);
    else if (canAsk) {
      request().catch((error: unknown) => {
        trouble.value =
          error instanceof Refusal ? refusalText(error) : t`The hint could not be worked out.`;
      });
    }
  }

  function close(): void {
    given.value = undefined;
    trouble.value = '';
  }

  function accept(): Intent[] {
    close();
    return shown ? movesLeft(shown, session.game.peek()) : [];
  }

  return { shown: shown?.hint, page, trouble: trouble.value, canAsk, ask, accept, close };
}

interface Given {
  readonly hint: Hint;
  /** The game as it was when the hint was given. */
  readonly to: Game;
}

function movesLeft({ hint, to }: Given, { covers }: Game): Intent[] {
  return hint.moves.filter(({ action, cell }) =>
    action === 'dig' ? covers[cell] !== 'open' : covers[cell] === to.covers[cell],
  );
}

/** A hint stays up while the player flags along with it, and goes once they dig. */
function stillHolds(given: Given, game: Game): boolean {
  const { safeLeft, lives } = given.to;
  return game.safeLeft === safeLeft && game.lives === lives && movesLeft(given, game).length > 0;
}
