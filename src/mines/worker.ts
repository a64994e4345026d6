import { serveTasks } from '../platform/workerHost';
import { analyse, critique } from './coach/analysis';
import { drillFor } from './coach/drills';
import { hintFor } from './coach/hint';
import { explainHit } from './coach/hit';
import { ideaOf, lostLifeIn, patternFound } from './coach/inPlay';
import { mistakesIn } from './coach/mistakes';
import { review } from './coach/review';
import { skillsIn } from './coach/skills';
import { freeBoard } from './modes/freeBoards';
import { dailyBoard, levelBoard } from './modes/seededBoards';
import { assessBoard } from './solver/assess';

const tasks = {
  levelBoard,
  dailyBoard,
  freeBoard,
  assessBoard,
  hint: hintFor,
  explainHit,
  lostLife: lostLifeIn,
  idea: ideaOf,
  patternFound,
  review,
  analyse,
  critique,
  drill: drillFor,
  skills: skillsIn,
  mistakes: mistakesIn,
};

export type MinesTasks = typeof tasks;

serveTasks(tasks);
