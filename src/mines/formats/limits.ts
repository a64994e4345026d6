import { MAX_SIDE, type Field, type Size } from '../rules/field';
import type { Line } from './lines';
import { refusal } from './refusals';

const MAX_FILE_MEGABYTES = 1;

/** Call this before reading a file, so that a large one is never loaded. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw refusal('fileTooLarge', { megabytes: MAX_FILE_MEGABYTES });
  }
}

export function isWithinLimits({ width, height }: Size): boolean {
  return Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SIDE;
}

export function checkSize(size: Size, line?: Line): void {
  if (isWithinLimits(size)) return;
  const { width, height } = size;
  throw refusal('sizeOutOfRange', { line: line?.number, width, height, maxSide: MAX_SIDE });
}

/** A board or a position. */
interface Writable extends Field {
  readonly blanks?: readonly unknown[];
  readonly totals?: readonly unknown[];
}

/** Every format is of a full grid of numbered squares, so anything else would be read as another. */
export function checkWritable({ grid = 'square', holes, blanks, totals }: Writable): void {
  if (grid !== 'square' || holes?.length || blanks?.length || totals?.length) {
    throw refusal('notPlainGrid');
  }
}
