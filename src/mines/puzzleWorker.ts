import { serveTasks } from '../platform/workerHost';
import { PUZZLE_MAKERS } from './modes/puzzleMakers';

// Puzzles have a worker of their own, so that making the next one never holds up a hint.
serveTasks(PUZZLE_MAKERS);
