import { range } from '../../../lib/numbers';
import { shuffled, type Random } from '../../../lib/random';
import { route } from '../../../lib/routes';
import type { Board, BoardShape } from '../../rules/board';
import { checkShape, isPlayable, shapeAt, shapeName, shapePath } from '../freePlay';
import { newRecord, type ModeSpec } from '../spec';

interface ClassicMode {
  readonly type: 'classic';
  readonly shape: BoardShape;
}

const ROUTE = route('/mines/classic/:size/:mines');

function modeAt(path: string): ClassicMode | undefined {
  const parts = ROUTE.match(path);
  const shape = parts && shapeAt(parts);
  return shape && { type: 'classic', shape };
}

const addressOf = ({ shape }: ClassicMode): string => ROUTE.path(shapePath(shape));

/** A kind is the end of its address. */
const kindOf = (mode: ClassicMode): string => addressOf(mode).slice('/mines/'.length);
const modeOf = (kind: string): ClassicMode | undefined => modeAt(`/mines/${kind}`);

export function classicBoard({ width, height, mineCount }: BoardShape, random: Random): Board {
  const mines = shuffled(range(width * height), random).slice(0, mineCount);
  return { width, height, mines: mines.sort((a, b) => a - b), start: null };
}

/** Mines at random, and a safe first dig. It may need guesses. */
export const CLASSIC: ModeSpec<ClassicMode> = {
  type: 'classic',

  modeAt,
  addressOf,
  check: ({ shape }) => checkShape(shape),

  deal: ({ shape }, { random }) =>
    Promise.resolve(newRecord(classicBoard(shape, random), { noGuess: false, safeFirstDig: true })),
  isFreePlay: true,
  hints: Infinity,

  title: ({ shape }) => shapeName(shape),

  kindOf,
  log: {
    isKind(kind) {
      const mode = modeOf(kind);
      return mode !== undefined && isPlayable(mode.shape) && kindOf(mode) === kind;
    },
    groupOf: (kind) => kind,
    groupName(group) {
      const values = { size: shapeName(modeOf(group)!.shape) };
      return /*i18n*/ { id: 'classic.group', message: '{size}, classic rules', values };
    },
    records: 'first attempt',
  },
};
