import type { Game } from '../rules/game';
import type { GameRecord } from '../rules/move';
import type { Odds } from '../solver/odds/odds';
import { drillOn, type Exercise } from './exercise';
import { flagsOf } from './flags';
import { isWanted, isWorthDrilling, MAX_MISTAKES, type Search } from './mistakeSearch';
import { turnsOf } from './review';
import type { MistakeId } from './schedule';

export interface Mistake extends MistakeId {
  /** It starts from the position before the move. */
  readonly drill: Exercise;
}

/** The moves at which a player hit a mine or was lucky, the latest in each game first. */
export function mistakesIn(searches: readonly (Search & { record: GameRecord })[]): Mistake[] {
  const mistakes: Mistake[] = [];
  for (const search of searches) {
    const { gameId, record, only } = search;
    if (mistakes.length >= MAX_MISTAKES) break;
    const moves = only ? record.moves.slice(0, Math.max(...only) + 1) : record.moves;
    const inGame: Mistake[] = [];
    for (const { game, odds, judgement } of turnsOf({ ...record, moves })) {
      const { move, cell: near } = judgement;
      if (!odds || !isWanted(search, move) || !isWorthDrilling(game, judgement)) continue;
      const drill = drillOn(withProvenFlags(game, odds), odds.safe.length === 0);
      inGame.unshift({ gameId, move, drill: { ...drill, near } });
    }
    mistakes.push(...inGame);
  }
  return mistakes.slice(0, MAX_MISTAKES);
}

/** Lifts question marks, and the flags that the clues did not prove. */
function withProvenFlags(game: Game, { probabilities }: Odds): Game {
  const unproven = flagsOf(game).filter((cell) => probabilities[cell] < 1);
  const covers = game.covers.map((cover, cell) =>
    cover === 'question' || unproven.includes(cell) ? 'hidden' : cover,
  );
  return { ...game, covers, marked: game.marked - unproven.length, changed: [] };
}
