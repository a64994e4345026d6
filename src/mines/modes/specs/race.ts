import { route } from '../../../lib/routes';
import { decodeRace } from '../../formats/raceCode';
import { firstWinRank } from '../records';
import { sharedRecord } from '../sharedRecord';
import type { ModeSpec } from '../spec';

interface RaceMode {
  readonly type: 'race';
  readonly code: string;
}

const ROUTE = route('/mines/race/*?');

const codeOf = (kind: string): string => kind.slice('race/'.length);

/** The board in a race code, against the run that comes with it. */
export const RACE: ModeSpec<RaceMode> = {
  type: 'race',

  modeAt(path) {
    const parts = ROUTE.match(path);
    return parts && { type: 'race', code: (parts['*'] ?? '').replace(/[^\da-z]+$/i, '') };
  },
  addressOf: ({ code }) => ROUTE.path({ '*': code }),
  check: ({ code }) => void decodeRace(code),

  async deal({ code }, dealer) {
    const { board, rules } = decodeRace(code);
    // The race can be run again.
    return sharedRecord(board, dealer, { ...rules, hidesMines: true });
  },
  rivalOf: ({ code }) => code,
  opensOnWin: true,
  hints: Infinity,

  title: () => /*i18n*/ ({ id: 'race.title', message: 'Race' }),

  kindOf: ({ code }) => `race/${code}`,
  log: {
    // Reading the code itself would slow a long log.
    isKind: (kind) => /^race\/[\da-z]+$/i.test(kind),
    addressOf: (kind) => ROUTE.path({ '*': codeOf(kind) }),
    rivalOf: codeOf,
    rankToKeep: firstWinRank,
    groupName: () => /*i18n*/ ({ id: 'race.group', message: 'Races' }),
    records: 'none',
  },
};
