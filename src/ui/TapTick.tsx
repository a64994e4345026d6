import type { JSX } from 'preact';
import { HAPTICS, hapticsOn } from '../platform/haptics';

/**
 * An iPhone cannot vibrate, but ticks when a real tap works a switch. This lays the label of an
 * unseen switch over its positioned parent. Pointer events still bubble to that parent.
 */
export function TapTick(): JSX.Element | null {
  if (HAPTICS !== 'ticks' || !hapticsOn.value) return null;
  return (
    <label aria-hidden="true" style={{ position: 'absolute', inset: '0' }}>
      <input type="checkbox" hidden ref={(input) => input?.setAttribute('switch', '')} />
    </label>
  );
}

/**
 * For `onTouchEnd` on a surface that reads pointers. The mouse events that follow a touch are only
 * wasted work there, unless a `TapTick` is waiting for the click.
 */
export function forgoClick(event: TouchEvent): void {
  if (HAPTICS !== 'ticks' && event.cancelable) event.preventDefault();
}
