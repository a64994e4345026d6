import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { appHidden } from '../../../platform/screen';
import { announce } from '../../../ui/announce';
import { addressOf, type Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import { minesStore } from '../store';
import { createSession, type Session } from './session';

export interface LiveSession {
  readonly session: Session;
  readonly paused: boolean;
  readonly togglePause: () => void;
}

/** Keeps a session for as long as its game is on screen, in step with storage and other tabs. */
export function useSession(
  mode: Mode,
  opened: Save,
  onReplace: (save?: Save) => void,
): LiveSession {
  const session = useMemo(() => createSession(mode, opened), []);
  const pause = useSignal<{ clockWasRunning: boolean } | undefined>(undefined);

  useLayoutEffect(() => {
    const unwatchSave = minesStore.watchSave(addressOf(mode), (save) => {
      // With its clock stopped, this game writes nothing over the newer one as it leaves.
      session.clock.stop();
      onReplace(save);
    });
    const unwatchApp = appHidden.subscribe((hidden) => hidden && session.saveClock());
    return () => {
      unwatchSave();
      unwatchApp();
      session.saveClock();
      session.clock.stop();
    };
  }, []);

  function togglePause(): void {
    if (session.standing.value.ending) return;
    const before = pause.value;
    pause.value = before ? undefined : { clockWasRunning: session.clock.isRunning() };
    announce(before ? 'Resumed.' : 'Paused.');
    session.saveClock();
    if (before?.clockWasRunning) session.clock.start();
    else session.clock.stop();
  }

  return { session, paused: Boolean(pause.value), togglePause };
}
