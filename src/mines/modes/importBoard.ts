import { Refusal } from '../../lib/refusal';
import { readBoardOrPosition, type BoardRead, type PositionRead } from '../formats/read';
import type { Board } from '../rules/board';
import { checkDailyDate } from './daily';
import { LEVELS } from './levels';
import { modeAt } from './mode';
import { dailyBoard, levelBoard } from './seededBoards';

/** Reads a file in any format, or a link to a level or to the Daily of a day up to `today`. */
export function importBoardOrPosition(bytes: Uint8Array, today: string): BoardRead | PositionRead {
  return readBoardOrPosition(bytes, (address) => seededBoardAt(address, today));
}

function seededBoardAt(address: string, today: string): Board {
  const mode = modeAt(address, today);
  if (mode?.type === 'daily') {
    checkDailyDate(mode.date, today);
    return dailyBoard(mode.date);
  }
  const level = mode?.type === 'level' && LEVELS[mode.level - 1];
  if (!level) throw new Refusal(`There is no such level. They go from 1 to ${LEVELS.length}.`);
  return levelBoard(level);
}
