// Each mistake's progress is a preference of its own, so that a backup adds those of another device.
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { isRealDate } from '../../../lib/dates';
import { readPreferences, removePreferences } from '../../../storage/backup/preferences';
import { NOTE_PREFIX, preference } from '../../../storage/preference';
import { afterDrill, surplusOf } from '../../coach/schedule';
import type { MistakeId, Progress, Schedule } from '../../coach/schedule';

const progressSchema = v.object({
  timesRight: v.pipe(v.number(), v.integer(), v.minValue(0)),
  on: v.pipe(v.string(), v.check(isRealDate)),
});

const PREFIX = `${NOTE_PREFIX}mines.mistake.`;
const keyOf = ({ gameId, move }: MistakeId): string => `${PREFIX}${gameId}.${move}`;

/** A preference listens for other tabs from then on, so each is made once. */
const opened = new Map<string, Signal<Progress | undefined>>();

function progressOf(mistake: MistakeId): Signal<Progress | undefined> {
  const key = keyOf(mistake);
  if (!opened.has(key)) opened.set(key, preference(key, v.optional(progressSchema), undefined));
  return opened.get(key)!;
}

export function readSchedule(): Schedule {
  return Object.entries(readPreferences()).flatMap(([key, value]) => {
    const found = key.startsWith(PREFIX) && /^(.+)\.(\d+)$/.exec(key.slice(PREFIX.length));
    if (!found || !v.is(progressSchema, value)) return [];
    return { ...value, gameId: found[1], move: Number(found[2]) };
  });
}

export function recordDrill(mistake: MistakeId, isUnaided: boolean, today: string): void {
  const progress = progressOf(mistake);
  progress.value = afterDrill(progress.peek(), isUnaided, today);
  const surplus = surplusOf(readSchedule());
  if (surplus.length > 0) removePreferences(surplus.map(keyOf));
}
