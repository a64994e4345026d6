import type { RefObject } from 'preact';
import type { CellNamer } from '../../wording/naming';
import type { BoardHandle, BoardProps } from '../board/Board';
import type { BoardIntent } from '../board/intents';
import type { Hinting } from './useHint';
import type { Pencil } from './usePencil';

interface Playing {
  readonly hint: Hinting;
  readonly pencil: Pencil;
  readonly board: RefObject<BoardHandle | null>;
  /** See `useKeptRoom`. */
  readonly keepRoom: () => void;
  readonly nameOf: CellNamer;
  readonly onIntent: (intent: BoardIntent) => void;
}

/** What a board in play does with a tap: a move, or a mark of the pencil. Either may end a hint. */
export function boardInput(playing: Playing): Pick<BoardProps, 'onIntent' | 'onPencil'> {
  const { hint, pencil, board, nameOf } = playing;
  function keepRoom(): void {
    // A view that the hint has zoomed in has to go back, and the guard against double taps covers that.
    if (hint.shown && !board.current?.camera.canPan()) playing.keepRoom();
  }
  const onPencil: BoardProps['onPencil'] = (cell, wantsTick) => {
    keepRoom();
    hint.close();
    pencil.mark(cell, wantsTick, nameOf);
  };
  return {
    onIntent(intent) {
      keepRoom();
      playing.onIntent(intent);
    },
    onPencil: pencil.isOn.value ? onPencil : undefined,
  };
}
