import { useSignal } from '@preact/signals';
import { pointOf } from '../../../platform/gestures/contact';
import { useEvent } from '../../../ui/useEvent';
import { neighbours, type Cell } from '../../rules/field';
import type { ClueId } from '../../solver/clues';
import type { LayerProps } from '../board/dressing';
import type { Total } from './totals';

export interface LitClue {
  readonly id: ClueId;
  readonly cells: readonly Cell[];
}

/**
 * The clue whose cells are lit: the one under the cursor or the mouse, or else the one last touched.
 * That stays lit while the player works on its cells. The function lights a clue, or puts it out.
 */
export function useLitClue(
  { geometry, faces, focused, cellAt }: LayerProps,
  totals: readonly Total[],
): [LitClue | undefined, toggle: (id: ClueId) => void] {
  const touched = useSignal<ClueId | undefined>(undefined);
  const hovered = useSignal<ClueId | undefined>(undefined);

  function clueOf(id: number | undefined): LitClue | undefined {
    if (id === undefined) return undefined;
    if (typeof faces[id] === 'number') return { id, cells: neighbours(geometry.field, id) };
    return totals.find((total) => total.id === id);
  }

  /** An iPhone lays a label over the board for its haptics, so the event's target will not do. */
  function placeUnder(event: PointerEvent): number | undefined {
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const tag = under.map((element) => element.getAttribute('data-total')).find(Boolean);
    return tag ? Number(tag) : cellAt(pointOf(event));
  }

  function toggle(id: ClueId): void {
    touched.value = touched.peek() === id ? undefined : id;
  }

  useEvent('pointerdown', (event) => {
    const place = placeUnder(event);
    if (place === undefined) return;
    if (clueOf(place)) toggle(place);
    else if (!clueOf(touched.peek())?.cells.includes(place)) touched.value = undefined;
  });
  useEvent('pointermove', (event) => {
    hovered.value = event.pointerType === 'mouse' ? clueOf(placeUnder(event))?.id : undefined;
  });

  return [clueOf(focused) ?? clueOf(hovered.value) ?? clueOf(touched.value), toggle];
}
