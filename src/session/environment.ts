import type { ReadonlySignal } from '@preact/signals';
import type { Saved } from '../lib/gameSchema';
import type { ClockNote } from '../storage/clockNotes';

/** All that a session needs of the world besides its store. Tests hand in a fake. */
export interface Environment {
  /** Whether the app is in the background, or the screen is off. */
  readonly hidden: ReadonlySignal<boolean>;
  /** Milliseconds from any origin. Setting the device's clock does not move it. */
  readonly now: () => number;
  /** Milliseconds since 1970. */
  readonly timestamp: () => number;
  /** Calls back once. Returns how to cancel. */
  readonly after: (delayMs: number, callback: () => void) => () => void;
  readonly random: () => number;
  readonly newId: () => string;
  /** The note at an address, if it is about this game. */
  readonly clockNoteOf: (address: string, save: Saved) => ClockNote | undefined;
  readonly noteClock: (address: string, note: ClockNote) => void;
}
