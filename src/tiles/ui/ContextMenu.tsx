import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon';
import { useEvent } from '../../ui/useEvent';
import styles from './TilesScreen.module.css';

export interface Command {
  readonly label: string;
  readonly icon: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** The menu that a right-click, or the keyboard's menu key, opens anywhere on the screen. */
export function ContextMenu({ commands }: { readonly commands: Command[] }): JSX.Element | null {
  const [opening, setOpening] = useState<MouseEvent>();
  const ref = useRef<HTMLDivElement>(null);
  const close = (): void => setOpening(undefined);
  const items = (): HTMLElement[] => [...ref.current!.querySelectorAll<HTMLElement>(':enabled')];

  useEvent('contextmenu', (event) => {
    if ((event.target as Element).closest('dialog')) return;
    event.preventDefault();
    // Android sends this for a finger that rests on a tile before it swipes.
    if (event.pointerType !== 'touch') setOpening(event);
  });

  useLayoutEffect(() => {
    if (!opening) return;
    const before = document.activeElement as HTMLElement | null;
    items()[0].focus();
    return () => before?.focus();
  }, [opening]);

  function onKeyDown(event: KeyboardEvent): void {
    // The arrow keys would also slide tiles.
    event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    const all = items();
    all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
  }

  if (!opening) return null;
  return (
    <div class={styles.backdrop} onClick={close}>
      <div
        ref={ref}
        role="menu"
        aria-label={t`Game`}
        style={{ '--x': `${opening.clientX}px`, '--y': `${opening.clientY}px` }}
        onKeyDown={onKeyDown}
      >
        {commands.map(({ label, icon, disabled, onClick }) => (
          <button key={label} role="menuitem" disabled={disabled} onClick={onClick}>
            <Icon path={icon} />
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
