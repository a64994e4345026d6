// Which moves count as mistakes, and where to look for them. Screens use this without the solver.
import type { Game } from '../rules/game';
import { positionOf } from '../rules/visible';
import { clueIdsOf } from '../solver/clues';
import { dueBy, type MistakeId, type Schedule } from './schedule';
import type { Judgement } from './verdicts';

/** As many as one sitting takes. */
export const MAX_MISTAKES = 30;

/** A game to look through, and which of its moves. */
export interface Search {
  readonly gameId: string;
  readonly only?: readonly number[];
  readonly except?: readonly number[];
}

export function isWanted({ only, except }: Search, move: number): boolean {
  return (only?.includes(move) ?? true) && !except?.includes(move);
}

/** A move that hit a mine or was lucky. With no clue to go by, though, there is nothing to learn. */
export function isWorthDrilling(before: Game, { hit, verdict }: Judgement): boolean {
  return (hit || verdict === 'lucky') && clueIdsOf(positionOf(before)).length > 0;
}

export function searchesFor(mistakes: readonly MistakeId[]): Search[] {
  const gameIds = new Set(mistakes.map(({ gameId }) => gameId));
  return Array.from(gameIds, (gameId) => ({ gameId, only: movesOf(mistakes, gameId) }));
}

/** The mistakes that have come back, from games of any age, and then the new ones of recent games. */
export function searchesForDue(
  schedule: Schedule,
  recentGameIds: readonly string[],
  today: string,
): Search[] {
  return [
    ...searchesFor(dueBy(schedule, today)),
    ...recentGameIds.map((gameId) => ({ gameId, except: movesOf(schedule, gameId) })),
  ];
}

function movesOf(mistakes: readonly MistakeId[], gameId: string): number[] {
  return mistakes.filter((each) => each.gameId === gameId).map(({ move }) => move);
}
