import { clamp } from '../../lib/numbers';
import type { BoardShape } from '../rules/board';
import { cellCount, MAX_SIDE, type Size } from '../rules/field';

/** The share of cells that are mines: about those of Beginner, Intermediate and Expert. */
export const DENSITIES = { few: 0.125, some: 0.16, many: 0.2 };

export type Density = keyof typeof DENSITIES;

/** In pixels: the cells that a new size is tried with, and the limits within which an old one stays. */
const CELLS = [40, 41, 39, 42];
const KEPT_CELL = { min: 36, max: 45 };
/** A board that covers less of its room than this no longer fills it. */
const LEAST_COVER = 0.8;
/** On a smaller board, the harder grades may not be found with few mines. */
const MIN_SIDE = 6;

function cellIn(room: Size, size: Size): number {
  return Math.floor(Math.min(room.width / size.width, room.height / size.height));
}

function coverOf(room: Size, size: Size): number {
  return (cellCount(size) * cellIn(room, size) ** 2) / (room.width * room.height);
}

/** The board of cells of about 40 px that covers most of a room, which is measured in pixels. */
function sizeToFill(room: Size): Size {
  return CELLS.map((cell) => ({
    width: clamp(Math.floor(room.width / cell), MIN_SIDE, MAX_SIDE),
    height: clamp(Math.floor(room.height / cell), MIN_SIDE, MAX_SIDE),
  })).reduce((best, size) => (coverOf(room, size) > coverOf(room, best) ? size : best));
}

function fills(room: Size, size: Size): boolean {
  const cell = cellIn(room, size);
  return cell >= KEPT_CELL.min && cell <= KEPT_CELL.max && coverOf(room, size) >= LEAST_COVER;
}

const turned = ({ width, height }: Size): Size => ({ width: height, height: width });
const laidWide = (size: Size): Size => (size.width < size.height ? turned(size) : size);

/**
 * The size for "Fit my screen". Records and saves are kept by size, so one that has been `played`
 * stays while it still fills the room, as when a browser's bars come or go. A board that `canTurn`
 * is always laid wide, so that it is the same one however the device is held.
 */
export function fittedSize(room: Size, played: readonly Size[], canTurn: boolean): Size {
  const space = canTurn ? laidWide(room) : room;
  return played.find((size) => fills(space, size)) ?? sizeToFill(space);
}

export function withDensity({ width, height }: Size, density: Density): BoardShape {
  return { width, height, mineCount: Math.round(width * height * DENSITIES[density]) };
}
