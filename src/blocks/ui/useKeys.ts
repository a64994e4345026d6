import { useMemo } from 'preact/hooks';
import { useEvent } from '../../ui/useEvent';
import { keyNameOf, type Command } from '../controls/bindings';
import { MODES } from '../rules/modes';
import type { BlocksSession } from '../session';
import { bindings } from './settings';

function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (event.target instanceof Element && event.target.closest('dialog')) return undefined;
  return event.key === 'Escape' ? 'pause' : bindings.value[keyNameOf(event)];
}

export function useKeys(session: BlocksSession): void {
  // Firefox presses a focused button when Space comes up, even if its going down was cancelled.
  const taken = useMemo(() => new Set<string>(), []);

  useEvent('keydown', (event) => {
    const command = commandOf(event);
    const running = session.phase.value === 'running';
    if (!command || !(running || (command === 'pause' && session.phase.value === 'paused'))) return;
    event.preventDefault();
    taken.add(event.code);
    if (event.repeat) return;
    if (command === 'down') session.press(event.code, MODES[session.mode].downKey);
    else if (command !== 'pause') session.press(event.code, command);
    else if (running) session.pause();
    else session.resume();
  });

  useEvent('keyup', (event) => {
    if (taken.delete(event.code)) event.preventDefault();
    session.release(event.code);
  });

  // A key that comes up in another window is never reported.
  useEvent('blur', session.releaseAll);
}
