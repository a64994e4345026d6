import { phraseText } from '../../i18n/phrase';
import { today } from '../../platform/today';
import type { Offer } from '../../ui/gameEntry';
import { EXPERT } from '../modes/freePlay';
import { LEVELS, nextLevel } from '../modes/levels';
import { addressOf, modeAt, specOf, type Mode } from '../modes/mode';
import { nextPuzzle } from '../modes/trail';
import { relaxedPlay } from './settings';
import { minesStore } from './store';
import { terrainOf } from './terrain';
import { titleOf } from './title';

function offerOf(mode: Mode): Offer {
  const lines = specOf(mode).description?.(mode, { relaxed: relaxedPlay.value }) ?? [];
  return {
    path: addressOf(mode),
    title: titleOf(mode),
    lines: lines.map(phraseText),
    terrain: terrainOf(mode),
  };
}

export function offerAt(address: string): Offer | undefined {
  const mode = modeAt(address, today.value);
  return mode && offerOf(mode);
}

/** For when no game is under way. The levels come first, then the Trail, and then free play. */
export function freshOffer(): Offer {
  const progress = minesStore.summary.value;
  const level = nextLevel(progress);
  if (level <= LEVELS.length) return offerOf({ type: 'level', level });
  const number = nextPuzzle(progress);
  return offerOf(number ? { type: 'trail', number } : { type: 'free', shape: EXPERT });
}
