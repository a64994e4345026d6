import { range } from '../../lib/numbers';
import { replay } from '../rules/game';
import type { GameRecord } from '../rules/move';
import { sharesAfter, splitsOf, stagesIn, stageTimes } from '../rules/pace';
import { parOf } from './par';

/** `none` is a part with nothing to tell, and `unreached` one that a loss kept the player from. */
export type Square =
  'quick' | 'steady' | 'slow' | 'hint' | 'lucky' | 'stop' | 'mine' | 'none' | 'unreached';

/** How a game went, a square for each eighth of its cells in the order dug. No square is a place. */
export interface Squares {
  /** Only for a game against the clock. */
  readonly pace?: Square[];
  readonly hints: Square[];
  readonly luck: Square[];
}

const PARTS = 8;

/** `lucky` are the game's moves that were not proven. */
export function squaresOf(record: GameRecord, lucky: readonly number[]): Squares {
  const { board, rules, moves } = record;
  const shares = sharesAfter(record);
  const partOf = (move: number): number => stagesIn(shares[move - 1] ?? 0, PARTS);
  const lostIn = replay(record).status === 'lost' ? partOf(moves.length - 1) : PARTS;
  const row = (squareOf: (part: number) => Square): Square[] =>
    range(PARTS).map((part) => (part > lostIn ? 'unreached' : squareOf(part)));
  const partsWith = (wanted: string): number[] =>
    moves.flatMap(({ action }, move) => (action === wanted ? partOf(move) : []));

  const [hinted, stopped, guessed] = [partsWith('hint'), partsWith('stop'), lucky.map(partOf)];
  const times = stageTimes(splitsOf(record, PARTS));
  const par = parOf({ ...board, mineCount: board.mines.length }) / PARTS;
  const paceIn = (part: number): Square => {
    if (part === lostIn) return 'mine';
    return times[part] < par ? 'quick' : times[part] < par * 2 ? 'steady' : 'slow';
  };
  return {
    ...(!rules.provenOnly && !rules.relaxed && { pace: row(paceIn) }),
    hints: row((part) => (hinted.includes(part) ? 'hint' : 'none')),
    luck: row((part) =>
      guessed.includes(part) ? 'lucky' : stopped.includes(part) ? 'stop' : 'none',
    ),
  };
}
