import { dateInWords, isRealDate } from '../../lib/dates';
import { shapeName } from './freePlay';
import { recordKindOf } from './progress';
import { isWin, type Result } from './records';

const BEST_TIMES = 10;

/** The order in which kinds are listed. */
const TYPES = ['level', 'daily', 'free', 'classic', 'board', 'practice'];
const TYPE_NAMES: Partial<Record<string, string>> = {
  level: 'Levels',
  daily: 'The Daily',
  board: 'Shared boards',
  practice: 'Practice',
};

/** The games that are compared with each other: all levels, all Dailies, or one size of free play. */
export interface Kind {
  readonly key: string;
  readonly name: string;
  /** The oldest first. */
  readonly results: readonly Result[];
}

export interface Statistics {
  readonly played: number;
  /** The oldest first. */
  readonly wins: readonly Result[];
  /** Wins in a row, up to the latest game. */
  readonly run: number;
  readonly bestRun: number;
  /** The fastest first. Wins by flagging keep their own list. */
  readonly bestTimes: readonly Result[];
  readonly bestFlaggedTimes: readonly Result[];
}

/** The kinds of game that are in a log, in one pass over it. */
export function kindsOf(log: readonly Result[]): Kind[] {
  const groups = new Map<string, Result[]>();
  for (const result of log) {
    const key = kindKeyOf(result);
    const group = groups.get(key);
    if (group) group.push(result);
    else groups.set(key, [result]);
  }
  const bySize = new Intl.Collator('en', { numeric: true });
  const rank = ({ key }: Kind): number => TYPES.indexOf(typeOf(key));
  return Array.from(groups, ([key, results]) => ({ key, name: kindName(key), results })).sort(
    (a, b) => rank(a) - rank(b) || bySize.compare(a.key, b.key),
  );
}

export function kindKeyOf({ kind }: Result): string {
  return isFreePlay(kind) ? kind : typeOf(kind);
}

/** A game that was given up counts as played, and ends a run as a loss does. */
export function statisticsOf(results: readonly Result[]): Statistics {
  let run = 0;
  let bestRun = 0;
  for (const result of results) {
    run = isWin(result) ? run + 1 : 0;
    bestRun = Math.max(bestRun, run);
  }
  const wins = results.filter(isWin);
  return {
    played: results.length,
    wins,
    run,
    bestRun,
    bestTimes: fastest(wins, 'cleared'),
    bestFlaggedTimes: fastest(wins, 'flagged'),
  };
}

/** What sets a game apart within its kind: "Level 7", "Daily of 25 Dec 2026", or else nothing. */
export function gameName({ kind }: Result): string {
  const [type, key] = kind.split('/');
  if (type === 'level') return `Level ${key}`;
  if (type !== 'daily' || !isRealDate(key)) return '';
  return `Daily of ${dateInWords(key, { dateStyle: 'medium' })}`;
}

/** Keeps a short list instead of sorting them all. Of equal times, the earlier stands higher. */
function fastest(wins: readonly Result[], outcome: Result['outcome']): Result[] {
  const best: Result[] = [];
  for (const win of wins) {
    const place = best.findLastIndex(({ time }) => time <= win.time) + 1;
    if (place === BEST_TIMES || win.outcome !== outcome || !standsAmongBest(win)) continue;
    best.splice(place, 0, win);
    best.splice(BEST_TIMES);
  }
  return best;
}

/** Only free play has wins that are barred from its records. */
function standsAmongBest(win: Result): boolean {
  return !isFreePlay(win.kind) || recordKindOf(win) !== null;
}

function kindName(key: string): string {
  if (!isFreePlay(key)) return TYPE_NAMES[key] ?? key;
  const [width, height, mineCount] = key.split(/[/x]/).slice(1).map(Number);
  const name = shapeName({ width, height, mineCount });
  return typeOf(key) === 'classic' ? `${name}, classic rules` : name;
}

function isFreePlay(kind: string): boolean {
  return kind.startsWith('free/') || kind.startsWith('classic/');
}

function typeOf(kind: string): string {
  return kind.split('/', 1)[0];
}
