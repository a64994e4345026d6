import type { Game } from '../rules/game';
import type { GameRecord } from '../rules/move';
import { positionOf } from '../rules/visible';
import { clueIdsOf } from '../solver/clues';
import type { Odds } from '../solver/odds/odds';
import { drillOn } from './drills';
import type { Exercise } from './exercise';
import { flagsOf } from './flags';
import { turnsOf } from './review';

const MAX_MISTAKES = 30;

/** Drills on the positions in which a player hit a mine or was lucky, the latest in each game first. */
export function mistakesIn(records: readonly GameRecord[]): Exercise[] {
  const drills: Exercise[] = [];
  for (const record of records) {
    if (drills.length >= MAX_MISTAKES) break;
    const inGame: Exercise[] = [];
    for (const { game, odds, judgement } of turnsOf(record)) {
      if (!odds || !(judgement.hit || judgement.verdict === 'lucky')) continue;
      // With no clue to go by, there is nothing to learn.
      if (clueIdsOf(positionOf(game)).length === 0) continue;
      const drill = drillOn(withProvenFlags(game, odds), odds.safe.length === 0);
      inGame.unshift({ ...drill, near: judgement.cell });
    }
    drills.push(...inGame);
  }
  return drills.slice(0, MAX_MISTAKES);
}

/** Lifts question marks, and the flags that the clues did not prove. */
function withProvenFlags(game: Game, { probabilities }: Odds): Game {
  const unproven = flagsOf(game).filter((cell) => probabilities[cell] < 1);
  const covers = game.covers.map((cover, cell) =>
    cover === 'question' || unproven.includes(cell) ? 'hidden' : cover,
  );
  return { ...game, covers, marked: game.marked - unproven.length, changed: [] };
}
