import type { Board } from '../rules/board';
import type { Assessment } from '../solver/assess';
import type { BoardRequest } from './freeBoards';
import { dailyBoard, levelBoard } from './seededBoards';

/** The worker's tasks that make or judge a board. What no level needs is loaded on demand. */
export const boardTasks = {
  levelBoard,
  dailyBoard,
  async freeBoard(request: BoardRequest): Promise<Board> {
    return (await import('./freeBoards')).freeBoard(request);
  },
  async assessBoard(board: Board): Promise<Assessment> {
    return (await import('../solver/assess')).assessBoard(board);
  },
};
