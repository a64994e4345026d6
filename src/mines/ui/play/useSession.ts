import { useLayoutEffect, useMemo } from 'preact/hooks';
import { appHidden } from '../../../platform/screen';
import { addressOf, type Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import { minesStore } from '../store';
import { createSession, type Session } from './session';

/** Keeps a session for as long as its game is on screen, in step with storage and other tabs. */
export function useSession(mode: Mode, opened: Save, onReplace: (save?: Save) => void): Session {
  const session = useMemo(() => createSession(mode, opened), []);

  useLayoutEffect(() => {
    const unwatchSave = minesStore.watchSave(addressOf(mode), (save) => {
      // A board that another tab has only dealt is no reason to take down a result.
      if (session.standing.peek().ending && !save?.record.moves.length) return;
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

  return session;
}
