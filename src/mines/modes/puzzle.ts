import type { Region } from '../puzzles/regions';
import type { Board } from '../rules/board';
import type { GameRecord } from '../rules/move';
import { PLACES } from './regions';
import { newRecord, type ModeSpec } from './spec';

type PuzzleTraits<Mode extends { readonly type: string }> = Required<
  Pick<ModeSpec<Mode>, 'hints' | 'region' | 'terrain' | 'description'>
>;

/** What the modes that deal puzzles have in common, given how to tell a puzzle's region. */
export function puzzleTraits<Mode extends { readonly type: string }>(
  region: (mode: Mode) => Region,
): PuzzleTraits<Mode> {
  return {
    hints: Infinity,
    region,
    terrain: region,
    description: (mode) => [PLACES[region(mode)].idea],
  };
}

export function puzzleRecord(board: Board): GameRecord {
  return newRecord(board, { provenOnly: true });
}
