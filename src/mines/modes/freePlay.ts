import type { Phrase } from '../../lib/phrase';
import type { Refusal } from '../../lib/refusal';
import type { BoardShape } from '../rules/board';
import { cellCount, MAX_SIDE } from '../rules/field';
import { refusal } from './refusals';

export interface Preset {
  /** The free-play form's choice is stored by it. */
  readonly id: string;
  readonly name: Phrase;
  readonly shape: BoardShape;
}

export const EXPERT: BoardShape = { width: 30, height: 16, mineCount: 99 };

export const PRESETS: readonly Preset[] = [
  {
    id: 'Beginner',
    name: /*i18n*/ { id: 'size.beginner', message: 'Beginner' },
    shape: { width: 9, height: 9, mineCount: 10 },
  },
  {
    id: 'Intermediate',
    name: /*i18n*/ { id: 'size.intermediate', message: 'Intermediate' },
    shape: { width: 16, height: 16, mineCount: 40 },
  },
  { id: 'Expert', name: /*i18n*/ { id: 'size.expert', message: 'Expert' }, shape: EXPERT },
];

const MIN_SIDE = 5;

/** "9×9/10": width, height and mines. */
export function sizeName({ width, height, mineCount }: BoardShape): Phrase {
  const values = { width, height, mineCount };
  return /*i18n*/ { id: 'size.figures', message: '{width}×{height}/{mineCount}', values };
}

/** A preset's name, or else the size. */
export function shapeName(shape: BoardShape): Phrase {
  const isSame = ({ width, height, mineCount }: BoardShape): boolean =>
    width === shape.width && height === shape.height && mineCount === shape.mineCount;
  return PRESETS.find((preset) => isSame(preset.shape))?.name ?? sizeName(shape);
}

/** A shape as two parts of an address: `30x16` and `99`. */
interface ShapePath {
  readonly size: string;
  readonly mines: string;
}

export function shapePath({ width, height, mineCount }: BoardShape): ShapePath {
  return { size: `${width}x${height}`, mines: String(mineCount) };
}

export function shapeAt({ size, mines }: ShapePath): BoardShape | undefined {
  const found = /^(\d+)x(\d+)\/(\d+)$/i.exec(`${size}/${mines}`);
  if (!found) return undefined;
  return { width: Number(found[1]), height: Number(found[2]), mineCount: Number(found[3]) };
}

/** Whether a logged game can have had this shape. */
export function isPlayable({ width, height, mineCount }: BoardShape): boolean {
  return Math.max(width, height) <= MAX_SIDE && mineCount > 0 && mineCount < width * height;
}

/** A refusal for each value that free play cannot use. Mines are judged once the size is sound. */
export function faultsOf(shape: BoardShape): Partial<Record<keyof BoardShape, Refusal>> {
  const width = faultOf('freeWidth', shape.width, MIN_SIDE, MAX_SIDE);
  const height = faultOf('freeHeight', shape.height, MIN_SIDE, MAX_SIDE);
  if (width || height) return { width, height };
  return { mineCount: faultOf('freeMineCount', shape.mineCount, 1, cellCount(shape) - 1) };
}

export function checkShape(shape: BoardShape): void {
  const fault = Object.values(faultsOf(shape)).find(Boolean);
  if (fault) throw fault;
}

function faultOf(
  code: 'freeWidth' | 'freeHeight' | 'freeMineCount',
  value: number,
  lowest: number,
  highest: number,
): Refusal | undefined {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return undefined;
  return refusal(code, { lowest, highest });
}
