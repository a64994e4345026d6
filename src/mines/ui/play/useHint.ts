import { t } from '@lingui/core/macro';
import { batch, useComputed, useSignal, type Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wordRefusal } from '../../../i18n/wording';
import { Refusal } from '../../../lib/refusal';
import { cameBack } from '../../../platform/route';
import type { Hint } from '../../coach/beat';
import type { Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import type { Session } from '../../session/session';
import { askWorker } from '../askWorker';
import { pageWithin } from '../beats/onBoard';
import { SOLVER_REFUSALS } from '../../wording/solverRefusals';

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
  /** Something else takes the sheet's place, so a hint that is on its way is not charged. */
  readonly cancel: () => void;
}

/** The hint of the game that was last left, so that Back from its lesson finds it. */
let lastLeft: { id: string; given?: Given; isUp: boolean; page: number } | undefined;

export function useHint(session: Session): Hinting {
  const { id } = session.save.peek();
  const left = lastLeft?.id === id ? lastLeft : undefined;
  const given = useSignal(left?.given);
  const isUp = useSignal(Boolean(left?.isUp) && cameBack());
  const page = useSignal(left?.page ?? 0);
  /** Counts up whenever the hint that is on its way is no longer wanted. */
  const requests = useRef(0);
  useLayoutEffect(
    () => () => {
      requests.current++;
      lastLeft = { id, given: given.peek(), isUp: isUp.peek(), page: page.peek() };
    },
    [],
  );
  const trouble = useSignal('');
  const holding = useComputed(() => {
    const holds = given.value && stillHolds(given.value, session.game.value);
    return holds && !session.ending.value ? given.value : undefined;
  });
  const shown = isUp.value ? holding.value : undefined;
  const canReopen = useComputed(
    () => holding.value && isFollowed(holding.value, session.game.value),
  );
  const canAsk = session.canHint.value || Boolean(shown ?? canReopen.value);

  function show(next: Given | undefined): void {
    batch(() => {
      given.value = next;
      isUp.value = true;
      page.value = 0;
      trouble.value = '';
    });
  }

  async function request(): Promise<void> {
    const game = session.game.peek();
    const { moves } = session.save.peek().record;
    const last = moves.findLast(({ action }) => action !== 'hint')?.cell ?? game.board.start;
    const number = ++requests.current;
    const hint = await askWorker('hint', { game, near: session.paidHint.peek() ?? last });
    // It is charged only if it is shown: the player may have left, paused or moved meanwhile.
    const isStale = session.game.peek().covers.some((cover, cell) => cover !== game.covers[cell]);
    if (number !== requests.current || isStale || session.paused.peek()) return;
    batch(() => {
      session.move({ action: 'hint', cell: hint.moves.at(-1)?.cell ?? 0 });
      show({ hint, to: game });
    });
  }

  function ask(): void {
    if (shown) page.value = pageWithin(shown.hint.beats, page.value + 1);
    else if (canReopen.value) show(holding.value);
    else if (canAsk) {
      request().catch((error: unknown) => {
        trouble.value =
          error instanceof Refusal
            ? wordRefusal(error, SOLVER_REFUSALS)
            : t`The hint could not be worked out.`;
      });
    }
  }

  function close(): void {
    requests.current++;
    isUp.value = false;
    trouble.value = '';
  }

  function cancel(): void {
    requests.current++;
  }

  function accept(): Intent[] {
    close();
    return shown ? movesLeft(shown, session.game.peek()) : [];
  }

  return { shown: shown?.hint, page, trouble: trouble.value, canAsk, ask, accept, close, cancel };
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

/** A hint stays up while the player flags and digs along with it, and goes once they dig elsewhere. */
function stillHolds(given: Given, game: Game): boolean {
  const isDig = ({ action }: Intent): boolean => action === 'dig';
  const left = movesLeft(given, game);
  if (game.lives !== given.to.lives) return false;
  if (game.safeLeft === given.to.safeLeft) return left.length > 0;
  const digsLeft = left.filter(isDig).length;
  return digsLeft > 0 && digsLeft < given.hint.moves.filter(isDig).length;
}

/** Whether the player has done nothing since but plant the hint's flags. It is then still paid for. */
function isFollowed({ hint, to }: Given, { covers }: Game): boolean {
  const isAsked = (cell: number): boolean => hint.moves.some((move) => move.cell === cell);
  return covers.every(
    (cover, cell) => cover === to.covers[cell] || (cover === 'flag' && isAsked(cell)),
  );
}
