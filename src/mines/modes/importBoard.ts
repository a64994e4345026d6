import { readBoardOrPosition, type BoardRead, type PositionRead } from '../formats/read';
import type { Board } from '../rules/board';
import { modeAt, specOf } from './mode';
import { dailyBoard, levelBoard } from './seededBoards';

/** Reads a file in any format, or a link to a level or to the Daily of a day up to `today`. */
export function importBoardOrPosition(bytes: Uint8Array, today: string): BoardRead | PositionRead {
  return readBoardOrPosition(bytes, (address) => seededBoardAt(address, today));
}

/** The formats ask only about the addresses of modes that have a seeded board. */
function seededBoardAt(address: string, today: string): Board {
  const mode = modeAt(address, today)!;
  const spec = specOf(mode);
  spec.check?.(mode, today);
  return spec.seededBoard!(mode, { levelBoard, dailyBoard });
}
