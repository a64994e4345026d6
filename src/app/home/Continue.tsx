import { useEffect } from 'preact/hooks';
import { addressOf } from '../../mines/modes/mode';
import { minesStore } from '../../mines/ui/store';
import { goInstead } from '../../platform/route';
import { nextGame } from './NextCard';

/** The home-screen shortcut: it goes straight to what home would offer. */
export function Continue(): null {
  useEffect(() => void minesStore.ready.then(() => goInstead(addressOf(nextGame().mode))), []);
  return null;
}
