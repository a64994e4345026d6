import { serveTasks } from '../platform/workerHost';
import { coachTasks } from './coach/tasks';
import { boardTasks } from './modes/boardTasks';

const tasks = { ...boardTasks, ...coachTasks };

export type MinesTasks = typeof tasks;

serveTasks(tasks);
