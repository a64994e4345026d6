import { t } from '@lingui/core/macro';
import { useComputed, type ReadonlySignal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { sentencesText } from '../../../i18n/intl';
import { announce } from '../../../ui/announce';
import { useRemembered } from '../../../ui/useRemembered';
import { clueName } from '../../coach/message';
import {
  canPencil,
  ghostsLeftIn,
  NO_GHOSTS,
  pencilled,
  pencilPicture,
  type Ghosts,
} from '../../coach/pencil';
import type { Picture } from '../../coach/picture';
import type { Cell } from '../../rules/field';
import type { Game } from '../../rules/game';
import { positionOf } from '../../rules/visible';
import type { Session } from '../../session/session';
import { cluesText, type CellNamer } from '../../wording/naming';

export interface Pencil {
  /** It outlasts a reload, or a tap that was meant to mark would dig. */
  readonly isOn: Signal<boolean>;
  /** The ghosts and the clues under them, if there are any. */
  readonly picture: ReadonlySignal<Picture | undefined>;
  readonly hasMarks: ReadonlySignal<boolean>;
  readonly mark: (cell: Cell, wantsTick: boolean, nameOf: CellNamer) => void;
  readonly wipe: () => void;
  /** Leaves nothing for the next game at this address. */
  readonly putAway: () => void;
}

const cells = v.array(v.number());
const ghostsSchema = v.object({ ghostMines: cells, ghostSafe: cells });

/** Each game's ghosts by its address, for when a link leads back to it. */
const leftBehind = new Map<string, Ghosts>();

/** Ghosts are a thought in passing, and no part of the game's record. */
export function usePencil(session: Session): Pencil {
  // A game has no lasting id until its first move, and the pencil may come before that.
  const { address } = session;
  const isOn = useRemembered(`pencil ${address}`, v.boolean(), false);
  const ghosts = useRemembered(
    `ghosts ${address}`,
    ghostsSchema,
    leftBehind.get(address) ?? NO_GHOSTS,
  );
  useLayoutEffect(() => ghosts.subscribe((latest) => leftBehind.set(address, latest)), [ghosts]);
  const picture = useComputed(() => {
    const game = session.game.value;
    const left = ghostsLeftIn(game, ghosts.value);
    const isBare = left.ghostMines.length + left.ghostSafe.length === 0;
    return isBare || game.status !== 'playing' ? undefined : pencilPicture(game, left);
  });

  function mark(cell: Cell, wantsTick: boolean, nameOf: CellNamer): void {
    const game = session.game.peek();
    if (!canPencil(game, cell)) return;
    ghosts.value = pencilled(ghosts.peek(), cell, wantsTick);
    announce(newsOf(game, picture.peek() ?? {}, cell, nameOf));
  }

  function wipe(): void {
    ghosts.value = NO_GHOSTS;
    announce(t`Pencil marks wiped.`);
  }

  function putAway(): void {
    ghosts.value = NO_GHOSTS;
    isOn.value = false;
  }

  const hasMarks = useComputed(() => Boolean(picture.value));
  return { isOn, picture, hasMarks, mark, wipe, putAway };
}

function newsOf(game: Game, picture: Picture, cell: Cell, nameOf: CellNamer): string {
  const { ghostMines = [], ghostSafe = [], clues = [] } = picture;
  const name = nameOf(cell);
  const marked = ghostMines.includes(cell)
    ? t`${name}, ghost mine.`
    : ghostSafe.includes(cell)
      ? t`${name}, ghost tick.`
      : t`${name} unmarked.`;
  const names = clues.flatMap((clue) => (clue.isBroken ? clueName(positionOf(game), clue) : []));
  if (names.length === 0) return marked;
  const broken = cluesText(names, nameOf);
  return sentencesText([marked, t`Broken: ${broken}.`]);
}
