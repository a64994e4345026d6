import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as a component is up. */
export function useEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}

/** By `KeyboardEvent.key` in lower case, what each key does. */
export type Shortcuts = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** A screen's keys. They yield to the browser's own, and to any control that needs the key. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    const act = shortcuts[key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    const owners = `dialog,input,textarea${key === ' ' || key === 'enter' ? ',button,a' : ''}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    act(event);
  });
}
