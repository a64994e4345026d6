import type { LogSpec, ModeSpec } from './spec';
import { CLASSIC } from './specs/classic';
import { DAILY } from './specs/daily';
import { DAILY_PUZZLE } from './specs/dailyPuzzle';
import { ENDLESS } from './specs/endless';
import { FREE } from './specs/free';
import { LEVEL } from './specs/level';
import { PRACTICE } from './specs/practice';
import { RACE } from './specs/race';
import { SHARED } from './specs/shared';
import { SHARED_PUZZLE } from './specs/sharedPuzzle';
import { TRAIL } from './specs/trail';

/** Every way to play, in the order in which the statistics list them. */
export const MODES = [
  LEVEL,
  DAILY,
  FREE,
  CLASSIC,
  SHARED,
  RACE,
  PRACTICE,
  TRAIL,
  DAILY_PUZZLE,
  ENDLESS,
  SHARED_PUZZLE,
] as const;

/** What an address asks to play. */
export type Mode = Parameters<(typeof MODES)[number]['addressOf']>[0];

const SPECS = new Map(MODES.map((spec) => [spec.type as string, spec as ModeSpec<Mode>]));

export function specOf({ type }: Mode): ModeSpec<Mode> {
  return SPECS.get(type)!;
}

/** The mode that an address names, if any. Its values are not yet checked. */
export function modeAt(path: string, today: string): Mode | undefined {
  return MODES.map((spec) => spec.modeAt(path, today)).find(Boolean);
}

export function addressOf(mode: Mode): string {
  return specOf(mode).addressOf(mode);
}

/** The type of the mode that files its results under this kind. */
export function typeOfKind(kind: string): string {
  const end = kind.indexOf('/');
  return end < 0 ? kind : kind.slice(0, end);
}

/** Whether some game that can be played is filed under this. Every logged result's kind is. */
export function isKind(kind: string): boolean {
  return SPECS.get(typeOfKind(kind))?.log.isKind(kind) ?? false;
}

export function logSpecOf(kind: string): LogSpec {
  return SPECS.get(typeOfKind(kind))!.log;
}
