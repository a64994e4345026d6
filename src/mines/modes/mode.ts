import type { BoardShape } from '../rules/board';
import { GRADES, type Grade } from '../rules/grade';

/** What an address asks to play. */
export type Mode =
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'daily'; readonly date: string }
  | { readonly type: 'free'; readonly shape: BoardShape; readonly grade?: Grade }
  | { readonly type: 'classic'; readonly shape: BoardShape }
  | { readonly type: 'board'; readonly code: string }
  /** Carries on from the first `moveCount` moves of a finished game. */
  | { readonly type: 'practice'; readonly gameId: string; readonly moveCount: number };

/** The route that plays a mode, without its `#`. It is also the key of its game in progress. */
export function addressOf(mode: Mode): string {
  switch (mode.type) {
    case 'free':
      return `/mines/${kindOf(mode)}${mode.grade ? `/${mode.grade}` : ''}`;
    case 'board':
      return `/mines/board/${mode.code}`;
    case 'practice':
      return `/mines/practice/${mode.gameId}/${mode.moveCount}`;
    default:
      return `/mines/${kindOf(mode)}`;
  }
}

/** What a result is filed under: `level/7`, `daily/2026-12-25`, `free/30x16/99`, `board`. */
export function kindOf(mode: Mode): string {
  switch (mode.type) {
    case 'level':
      return `level/${mode.level}`;
    case 'daily':
      return `daily/${mode.date}`;
    case 'free':
    case 'classic':
      return `${mode.type}/${mode.shape.width}x${mode.shape.height}/${mode.shape.mineCount}`;
    default:
      return mode.type;
  }
}

/** The mode that a route names, if any. Its values are not yet checked. */
export function modeAt(path: string, today: string): Mode | undefined {
  const [, type, rest = ''] = /^\/mines\/(\w+)(?:\/(.*))?$/.exec(path) ?? [];
  switch (type) {
    case 'level':
      return { type, level: /^\d+$/.test(rest) ? Number(rest) : NaN };
    case 'daily':
      return { type, date: rest || today };
    case 'board':
      return { type, code: rest };
    case 'practice': {
      const [, gameId, moves] = /^([^/]+)\/(\d+)$/.exec(rest) ?? [];
      return gameId ? { type, gameId, moveCount: Number(moves) } : undefined;
    }
    case 'free':
    case 'classic': {
      const [match, width, height, mines, name] =
        /^(\d+)x(\d+)\/(\d+)(?:\/(\w+))?$/i.exec(rest) ?? [];
      const grade = GRADES.find((each) => each === name && type === 'free');
      const shape = { width: Number(width), height: Number(height), mineCount: Number(mines) };
      return match && grade === name ? { type, shape, ...(grade && { grade }) } : undefined;
    }
  }
}
