import { route } from '../../../lib/routes';
import { replay } from '../../rules/game';
import { isWin } from '../records';
import { refusal } from '../refusals';
import type { ModeSpec } from '../spec';

interface PracticeMode {
  readonly type: 'practice';
  readonly gameId: string;
  readonly moveCount: number;
}

const ROUTE = route('/mines/practice/:gameId/:moveCount');
const NAME = /*i18n*/ { id: 'practice.name', message: 'Practice' };
const NO_RECORD = /*i18n*/ { id: 'practice.noRecord', message: 'Practice sets no record.' };

/** Carries on from the first `moveCount` moves of a finished game, under its rules. */
export const PRACTICE: ModeSpec<PracticeMode> = {
  type: 'practice',

  modeAt(path) {
    const parts = ROUTE.match(path);
    if (!parts || !/^\d+$/.test(parts.moveCount)) return undefined;
    return { type: 'practice', gameId: parts.gameId, moveCount: Number(parts.moveCount) };
  },
  addressOf: ({ gameId, moveCount }) => ROUTE.path({ gameId, moveCount }),

  async deal({ gameId, moveCount }, dealer) {
    const record = await dealer.loadReplay(gameId);
    if (!record) throw refusal('noSuchGame');
    if (moveCount > record.moves.length) throw refusal('noSuchMove');
    // The mines lie as the review showed them, after any that the first dig moved.
    const { board } = replay(record);
    return { board, rules: record.rules, moves: record.moves.slice(0, moveCount) };
  },
  dealtMoves: ({ moveCount }) => moveCount,
  hints: Infinity,

  title: () => NAME,

  kindOf: () => 'practice',
  afterword: (_, result) => (isWin(result) ? { remark: NO_RECORD } : {}),
  log: {
    isKind: (kind) => kind === 'practice',
    groupName: () => NAME,
    repeatsMoves: true,
    records: 'none',
  },
};
