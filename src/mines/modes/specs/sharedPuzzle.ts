import { attempt, Refusal } from '../../../lib/refusal';
import { route } from '../../../lib/routes';
import { decodePuzzle } from '../../formats/puzzleCode';
import type { Region } from '../../puzzles/regions';
import { puzzleRecord, puzzleTraits } from '../puzzle';
import { regionOfBoard } from '../regions';
import type { ModeSpec } from '../spec';

interface SharedPuzzleMode {
  readonly type: 'sharedPuzzle';
  readonly code: string;
}

const ROUTE = route('/mines/shared-puzzle/*?');
const NAME = /*i18n*/ { id: 'sharedPuzzle.name', message: 'Shared puzzle' };

function regionIn(code: string): Region {
  const board = attempt(() => decodePuzzle(code));
  // The check says what is wrong with the code.
  return board instanceof Refusal ? 'orchard' : regionOfBoard(board);
}

/** The puzzle in a share code. */
export const SHARED_PUZZLE: ModeSpec<SharedPuzzleMode> = {
  type: 'sharedPuzzle',

  modeAt(path) {
    const parts = ROUTE.match(path);
    return parts && { type: 'sharedPuzzle', code: parts['*'] ?? '' };
  },
  addressOf: ({ code }) => ROUTE.path({ '*': code }),
  check: ({ code }) => void decodePuzzle(code),

  deal: async ({ code }, dealer) =>
    puzzleRecord(await dealer.askPuzzle('checked', decodePuzzle(code))),
  ...puzzleTraits<SharedPuzzleMode>(({ code }) => regionIn(code)),

  title: () => NAME,

  kindOf: () => 'sharedPuzzle',
  log: {
    isKind: (kind) => kind === 'sharedPuzzle',
    groupName: () => NAME,
    records: 'none',
  },
};
