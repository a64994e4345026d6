import * as v from 'valibot';
import type { Saved } from '../lib/gameSchema';
import { originOf } from './ids';
import { readNote, removeNote, writeNote } from './notes';

const clockSchema = v.object({ id: v.string(), elapsed: v.number(), paused: v.boolean() });

/** A game's clock between its saves. Writing the whole save each second would disturb other tabs. */
export type ClockNote = v.InferOutput<typeof clockSchema>;

const nameOf = (address: string): string => `clock:${address}`;

export function noteClock(address: string, note: ClockNote): void {
  writeNote(nameOf(address), note);
}

export function forgetClock(address: string): void {
  removeNote(nameOf(address));
}

export function clockNoteOf(address: string, { id }: Saved): ClockNote | undefined {
  const note = readNote(nameOf(address));
  return v.is(clockSchema, note) && originOf(note.id) === originOf(id) ? note : undefined;
}

/** The save, with the time that has run since it was written. */
export function withNotedTime<Save extends Saved>(address: string, save: Save): Save {
  const elapsed = Math.round(clockNoteOf(address, save)?.elapsed ?? 0);
  return elapsed > (save.elapsed ?? Infinity) ? { ...save, elapsed } : save;
}
