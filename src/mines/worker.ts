import { onDemand, serveTasks } from '../platform/workerHost';
import { hintFor } from './coach/hint';
import { dailyBoard, levelBoard } from './modes/seededBoards';
import type { Position } from './rules/position';
import { provenCells } from './solver/proven';

// A first game waits for this file, so it holds only a board, a hint and what is proven.
const tasks = {
  levelBoard,
  dailyBoard,
  hint: hintFor,
  proven: (position: Position) => provenCells(position),
  freeBoard: onDemand(() => import('./modes/freeBoards'), 'freeBoard'),
  assessBoard: onDemand(() => import('./solver/assess'), 'assessBoard'),
  explainHit: onDemand(() => import('./coach/hit'), 'explainHit'),
  lostLife: onDemand(() => import('./coach/inPlay'), 'lostLifeIn'),
  idea: onDemand(() => import('./coach/inPlay'), 'ideaOf'),
  patternFound: onDemand(() => import('./coach/inPlay'), 'patternFound'),
  review: onDemand(() => import('./coach/review'), 'review'),
  slowSpots: onDemand(() => import('./coach/pace'), 'slowSpotsIn'),
  luck: onDemand(() => import('./coach/luck'), 'luckyMovesIn'),
  analyse: onDemand(() => import('./coach/analysis'), 'analyse'),
  critique: onDemand(() => import('./coach/analysis'), 'critique'),
  drill: onDemand(() => import('./coach/drills'), 'drillFor'),
  rushPosition: onDemand(() => import('./rush/deal'), 'dealPosition'),
  skills: onDemand(() => import('./coach/skills'), 'skillsIn'),
  mistakes: onDemand(() => import('./coach/mistakes'), 'mistakesIn'),
};

export type MinesTasks = typeof tasks;

serveTasks(tasks);
