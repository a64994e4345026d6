import type { Contact } from '../../../platform/gestures/contact';
import { percentOf } from '../../coach/chance';
import { neighbours, type Cell, type Field } from '../../rules/field';
import type { Face } from '../../rules/visible';
import { isOpen } from './intents';
import type { Mark } from './marks';

/** All that a cell's picture and label depend on. It says no more than the player can see. */
export interface Look {
  readonly face: Face;
  readonly mark?: Mark;
  /** The chance of a mine, in per cent. */
  readonly odds?: number;
  /** A number whose mines are all marked, and which has nothing left to open. */
  readonly dimmed?: boolean;
  readonly pointer?: 'hovered' | 'pressed';
}

export type Looks = (cell: Cell) => Look;

interface Shown {
  readonly field: Field;
  readonly faces: readonly Face[];
  readonly marks: ReadonlyMap<Cell, Mark>;
  readonly odds?: ArrayLike<number>;
  readonly dimsFinished: boolean;
}

export function looksOf({ field, faces, marks, odds, dimsFinished }: Shown): Looks {
  return (cell) => {
    const face = faces[cell];
    return {
      face,
      mark: marks.get(cell),
      odds: odds && !isOpen(face) ? percentOf(odds[cell]) : undefined,
      dimmed:
        dimsFinished && typeof face === 'number' && face > 0 && isFinished(field, faces, cell),
    };
  };
}

function isFinished(field: Field, faces: readonly Face[], cell: Cell): boolean {
  const closed = neighbours(field, cell).filter((next) => !isOpen(faces[next]));
  const isMarked = (next: Cell): boolean => faces[next] === 'flag' || faces[next] === 'blown';
  return closed.length === faces[cell] && closed.every(isMarked);
}

/** Pushes in a hidden cell that is pressed, or those that a chord on a pressed number would open. */
export function underPointers(
  looks: Looks,
  field: Field,
  presses: readonly Contact<Cell>[],
  hovered: Cell | undefined,
): Looks {
  const pressed = presses.flatMap(({ target, button }) => {
    if (target === undefined) return [];
    const { face } = looks(target);
    if (typeof face === 'number') return neighbours(field, target);
    return button === 'both' ? [] : [target];
  });
  if (pressed.length === 0 && hovered === undefined) return looks;
  return (cell) => {
    const look = looks(cell);
    if (look.face === 'hidden' && pressed.includes(cell)) return { ...look, pointer: 'pressed' };
    return cell === hovered ? { ...look, pointer: 'hovered' } : look;
  };
}

export function isSameLook(one: Look, other: Look | undefined): boolean {
  return (
    one.face === other?.face &&
    one.mark === other.mark &&
    one.odds === other.odds &&
    !one.dimmed === !other.dimmed &&
    one.pointer === other.pointer
  );
}
