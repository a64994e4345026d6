import { route } from '../../../lib/routes';
import { decodeBoard } from '../../formats/shareCode';
import { sharedRecord } from '../sharedRecord';
import type { ModeSpec } from '../spec';

interface SharedMode {
  readonly type: 'board';
  readonly code: string;
}

const ROUTE = route('/mines/board/*?');

/** The board in a share code. */
export const SHARED: ModeSpec<SharedMode> = {
  type: 'board',

  modeAt(path) {
    const parts = ROUTE.match(path);
    return parts && { type: 'board', code: parts['*'] ?? '' };
  },
  addressOf: ({ code }) => ROUTE.path({ '*': code }),

  deal: async ({ code }, dealer) => sharedRecord(decodeBoard(code), dealer),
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
