import { Refusal } from '../../lib/refusal';
import { MAX_SIDE, type Size } from '../rules/field';
import { faultAt, type Line } from './lines';

const MAX_FILE_BYTES = 2 ** 20;

/** Call this before reading a file, so that a large one is never loaded. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) {
    throw new Refusal('This is over the limit of 1 MB, so it is too large to be a board.');
  }
}

export function isWithinLimits({ width, height }: Size): boolean {
  return Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE;
}

export function checkSize(size: Size, line?: Line): void {
  if (isWithinLimits(size)) return;
  const limits = `the limits are 1×1 and ${MAX_SIDE}×${MAX_SIDE}`;
  throw faultAt(line, `the board is ${size.width}×${size.height}, but ${limits}`);
}
