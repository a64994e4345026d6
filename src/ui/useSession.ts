import { useLayoutEffect } from 'preact/hooks';
import { appHidden } from '../platform/screen';
import type { Environment } from '../session/environment';
import { clockNoteOf, noteClock } from '../storage/clockNotes';
import { newId } from '../storage/ids';

/** The browser's own, to hand to a session. */
export const environment: Environment = {
  hidden: appHidden,
  now: () => performance.now(),
  timestamp: () => Date.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
  random: () => Math.random(),
  newId,
  clockNoteOf,
  noteClock,
};

/** Keeps a session attached for as long as it is on screen. */
export function useSession(session: { readonly attach: () => () => void }): void {
  useLayoutEffect(() => session.attach(), [session]);
}
