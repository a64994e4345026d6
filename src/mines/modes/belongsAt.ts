import { kindOf, modeAt } from './mode';
import { isKind, type Save } from './records';

/** Home names a game in progress by its address, and its result is filed under it. */
export function belongsAt(_: Save, address: string): boolean {
  // A saved Daily always has its date in its address, so there is no today to fall back on.
  const mode = modeAt(address, '');
  return !mode || isKind(kindOf(mode));
}
