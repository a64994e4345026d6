import { Refusal } from '../../lib/refusal';
import type { BoardShape } from '../rules/board';
import type { Grade } from '../rules/grade';
import { cellCount, MAX_SIDE } from '../rules/field';

export interface Preset {
  readonly name: string;
  readonly shape: BoardShape;
}

export const EXPERT: BoardShape = { width: 30, height: 16, mineCount: 99 };

export const PRESETS: readonly Preset[] = [
  { name: 'Beginner', shape: { width: 9, height: 9, mineCount: 10 } },
  { name: 'Intermediate', shape: { width: 16, height: 16, mineCount: 40 } },
  { name: 'Expert', shape: EXPERT },
];

export const GRADE_NAMES: Record<Grade, string> = {
  single: 'Gentle',
  subset: 'Steady',
  overlap: 'Tricky',
  chain: 'Hard',
  count: 'Fiendish',
};

const MIN_SIDE = 5;

/** "9×9/10": width, height and mines. */
export function sizeName({ width, height, mineCount }: BoardShape): string {
  return `${width}×${height}/${mineCount}`;
}

/** A preset's name, or else the size. */
export function shapeName(shape: BoardShape): string {
  const size = sizeName(shape);
  return PRESETS.find((preset) => sizeName(preset.shape) === size)?.name ?? size;
}

/** A sentence for each value that free play cannot use. Mines are judged once the size is sound. */
export function faultsOf(shape: BoardShape): Partial<Record<keyof BoardShape, string>> {
  const width = faultOf('The width', shape.width, MIN_SIDE, MAX_SIDE);
  const height = faultOf('The height', shape.height, MIN_SIDE, MAX_SIDE);
  if (width || height) return { width, height };
  return { mineCount: faultOf('The number of mines', shape.mineCount, 1, cellCount(shape) - 1) };
}

export function checkShape(shape: BoardShape): void {
  const fault = Object.values(faultsOf(shape)).find(Boolean);
  if (fault) throw new Refusal(fault);
}

function faultOf(name: string, value: number, lowest: number, highest: number): string | undefined {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return undefined;
  return `${name} must be a whole number from ${lowest} to ${highest}.`;
}
