import type { Result } from './records';

/** 3BV/s: the work that the player did, over seconds. A game of one move has no time, so none. */
export function speedOf({ bbbvCleared, time }: Result): number | null {
  return time > 0 ? (bbbvCleared * 1000) / time : null;
}

/** That work over all actions, where 1 is 100%. Good chording passes 1. */
export function efficiencyOf({ bbbvCleared, actions }: Result): number | null {
  return actions > 0 ? bbbvCleared / actions : null;
}
