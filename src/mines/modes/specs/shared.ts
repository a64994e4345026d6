import { Refusal } from '../../../lib/refusal';
import { route } from '../../../lib/routes';
import { decodeBoard } from '../../formats/shareCode';
import type { Board } from '../../rules/board';
import { nothingToPlay } from '../nothingToPlay';
import { newRecord, type Dealer, type ModeSpec } from '../spec';

interface SharedMode {
  readonly type: 'board';
  readonly code: string;
}

const ROUTE = route('/mines/board/*?');

async function needsNoGuess(board: Board, dealer: Dealer): Promise<boolean> {
  if (board.start === null) return false;
  try {
    return (await dealer.ask('assessBoard', board)).grade !== null;
  } catch (error) {
    // A board too tangled to judge can still be played, without the promise.
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The board in a share code. */
export const SHARED: ModeSpec<SharedMode> = {
  type: 'board',

  modeAt(path) {
    const parts = ROUTE.match(path);
    return parts && { type: 'board', code: parts['*'] ?? '' };
  },
  addressOf: ({ code }) => ROUTE.path({ '*': code }),

  async deal({ code }, dealer) {
    const board = decodeBoard(code);
    const refusal = nothingToPlay(board);
    if (refusal) throw refusal;
    return newRecord(board, { noGuess: await needsNoGuess(board, dealer) });
  },
  hints: Infinity,

  title: () => /*i18n*/ ({ id: 'shared.title', message: 'Shared board' }),

  kindOf: () => 'board',
  log: {
    isKind: (kind) => kind === 'board',
    groupName: () => /*i18n*/ ({ id: 'shared.group', message: 'Shared boards' }),
    // No two are alike, and whoever has the code may have seen the mines.
    records: 'none',
  },
};
