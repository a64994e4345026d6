import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as a component is up. */
export function useEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listener, capture);
    return () => removeEventListener(type, listener, capture);
  }, [type]);
}

/** The letter typed if it is a Latin one, and otherwise the letter of the key's place, if any. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const letter = /^\p{Script=Latin}$/u.test(key) ? key : /^Key(.)$/.exec(code)?.[1];
  return letter?.toLowerCase() ?? '';
}

/** By `KeyboardEvent.key` in lower case, what each key does. */
export type Shortcuts = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** A screen's keys. They yield to the browser's own, and to any control that needs the key. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    const act = shortcuts[key] ?? shortcuts[letterOf(event)];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    const owners = `dialog,input,textarea${key === ' ' || key === 'enter' ? ',button,a' : ''}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    act(event);
  });
}
