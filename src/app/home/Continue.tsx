import { useEffect } from 'preact/hooks';
import { minesStore } from '../../mines/ui/store';
import { goInstead } from '../../platform/route';
import { nextAddress } from './NextCard';

/** The home-screen shortcut: it goes straight to what home would offer. */
export function Continue(): null {
  useEffect(() => void minesStore.ready.then(() => goInstead(nextAddress())), []);
  return null;
}
