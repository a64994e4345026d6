import { clockTime } from '../../../lib/format';
import type { Phrase } from '../../../lib/phrase';
import { route } from '../../../lib/routes';
import { TERRAINS } from '../../../lib/terrain';
import { isUnlocked, LEVELS, LEVELS_IN_TIER, nextLevel, TIERS } from '../levels';
import { parOf } from '../par';
import { isTimedWin, isWin } from '../records';
import { refusal } from '../refusals';
import { newRecord, type ModeSpec } from '../spec';
import { TRAIL_MAP } from './trail';

interface LevelMode {
  readonly type: 'level';
  readonly level: number;
}

const ROUTE = route('/mines/level/*?');

const addressOf = (level: number): string => ROUTE.path({ '*': level });
const levelOf = (kind: string): number => Number(kind.slice('level/'.length));
const tierOf = (level: number): number => Math.floor((level - 1) / LEVELS_IN_TIER);
const parText = (level: number): string => clockTime(parOf(LEVELS[level - 1]));

function nameOf(level: number): Phrase {
  return /*i18n*/ { id: 'level.name', message: 'Level {level}', values: { level } };
}

/** Twenty fixed boards, each unlocked by the one before. */
export const LEVEL: ModeSpec<LevelMode> = {
  type: 'level',

  modeAt(path) {
    const parts = ROUTE.match(path);
    const number = parts?.['*'] ?? '';
    return parts && { type: 'level', level: /^\d+$/.test(number) ? Number(number) : NaN };
  },
  addressOf: ({ level }) => addressOf(level),
  check({ level }) {
    if (!LEVELS[level - 1]) throw refusal('noSuchLevel', { levelCount: LEVELS.length });
  },
  lockOf({ level }, progress) {
    if (isUnlocked(progress, level)) return undefined;
    const values = { level, before: level - 1, next: nextLevel(progress) };
    return {
      title: /*i18n*/ { id: 'level.locked', message: 'Level {level} is locked', values },
      reason: /*i18n*/ {
        id: 'level.unlock',
        message: 'Clear level {before} to unlock it.',
        values,
      },
      wayOn: {
        label: /*i18n*/ { id: 'level.play', message: 'Play level {next}', values },
        address: addressOf(values.next),
      },
    };
  },

  async deal({ level }, dealer) {
    const row = LEVELS[level - 1];
    return newRecord(await dealer.ask('levelBoard', row), { lives: row.lives });
  },
  seededBoard: ({ level }, { levelBoard }) => levelBoard(LEVELS[level - 1]),
  racesBest: true,
  hints: 3,

  title: ({ level }) => nameOf(level),
  caption({ level }, rules) {
    const values = { par: parText(level) };
    return rules?.relaxed ? [] : [/*i18n*/ { id: 'level.par', message: 'Par {par}', values }];
  },
  description({ level }, rules): Phrase[] {
    const { mineCount, lives } = LEVELS[level - 1];
    const field = /*i18n*/ {
      id: 'level.field',
      message: '{tier} · {mineCount, plural, one {# mine} other {# mines}}',
      values: { tier: TIERS[tierOf(level)].name, mineCount },
    };
    const stakes = /*i18n*/ {
      id: 'level.rules',
      message: '{lives, plural, one {# life} other {# lives}} · Par {par}',
      values: { lives, par: parText(level) },
    };
    return rules?.relaxed ? [field] : [field, stakes];
  },
  terrain: ({ level }) => TERRAINS[tierOf(level) || 0],
  isGuided: ({ level }) => level === 1,
  newIdea: ({ level }, { levels }) =>
    level % LEVELS_IN_TIER === 1 && !(level in levels) ? TIERS[tierOf(level)].newIdea : undefined,

  kindOf: ({ level }) => `level/${level}`,
  /** For clearing, for using no life and no hint, and for beating par. Relaxed play has the first alone. */
  stars({ board, rules, status, lives, hintsUsed }, time) {
    const cleared = status === 'won';
    if (rules.relaxed) return [cleared, false, false];
    const par = parOf({ ...board, mineCount: board.mines.length });
    return [cleared, cleared && lives === rules.lives && hintsUsed === 0, cleared && time < par];
  },
  afterword({ level }, result, progress, _today, before = progress) {
    if (!isWin(result)) return {};
    const next = level < LEVELS.length ? addressOf(level + 1) : TRAIL_MAP;
    const endsTier = level % LEVELS_IN_TIER === 0 && !(level in before.levels);
    return endsTier ? { next, moment: TERRAINS[tierOf(level)] } : { next };
  },

  log: {
    isKind: (kind) => /^level\/[1-9]\d*$/.test(kind) && levelOf(kind) <= LEVELS.length,
    groupName: () => /*i18n*/ ({ id: 'level.group', message: 'Levels' }),
    gameName: (kind) => nameOf(levelOf(kind)),
    addressOf: (kind) => addressOf(levelOf(kind)),
    terrainOf: (kind) => TERRAINS[tierOf(levelOf(kind))],
    records: 'every win',
    keepsSeal: true,
    rankToKeep: (result) => (isTimedWin(result) ? result.time : undefined),
    addTo({ levels }, result) {
      if (!isWin(result)) return;
      const level = levelOf(result.kind);
      const { stars, time } = levels[level] ?? { stars: 0, time: null };
      levels[level] = {
        stars: Math.max(stars, result.stars),
        time: isTimedWin(result) ? Math.min(time ?? Infinity, result.time) : time,
      };
    },
    feats: (result) => (isWin(result) ? { [`stars at ${result.kind}`]: result.stars } : {}),
  },
};
