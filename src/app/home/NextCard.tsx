import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { phraseText } from '../../i18n/phrase';
import { EXPERT } from '../../mines/modes/freePlay';
import { LEVELS, nextLevel } from '../../mines/modes/levels';
import { addressOf, modeAt, specOf, type Mode } from '../../mines/modes/mode';
import type { Progress } from '../../mines/modes/records';
import { nextPuzzle } from '../../mines/modes/trail';
import { relaxedPlay } from '../../mines/ui/settings';
import { minesStore } from '../../mines/ui/store';
import { titleOf } from '../../mines/ui/title';
import { goInstead } from '../../platform/route';
import { today } from '../../platform/today';
import { CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import styles from './NextCard.module.css';
import { Patch } from './Patch';

/** The one obvious thing to do: the latest game in progress, or else a new one. */
function nextGame(): { mode: Mode; isUnderWay: boolean } {
  // A backup can bring a game whose address this version does not know.
  const saved = minesStore.saves.value.map(({ address }) => modeAt(address, today.value));
  const fresh = freshGame(minesStore.summary.value);
  return { mode: saved.find(Boolean) ?? fresh, isUnderWay: saved.some(Boolean) };
}

/** The levels come first, then the Trail, and then free play. */
function freshGame(progress: Progress): Mode {
  const level = nextLevel(progress);
  if (level <= LEVELS.length) return { type: 'level', level };
  const number = nextPuzzle(progress);
  return number ? { type: 'trail', number } : { type: 'free', shape: EXPERT };
}

export function NextCard(): JSX.Element {
  const { mode, isUnderWay } = nextGame();
  const spec = specOf(mode);
  const lines = spec.description?.(mode, { relaxed: relaxedPlay.value }) ?? [];
  return (
    <CardLink class={styles.next} href={`#${addressOf(mode)}`} data-terrain={spec.terrain?.(mode)}>
      <Patch />
      <b>
        <Icon path={icons.play} />
        {isUnderWay ? t`Continue` : t`Play`}
      </b>{' '}
      <h2>{titleOf(mode)}</h2>{' '}
      {lines.length > 0 && (
        <p>{lines.map((line, index) => [index > 0 && <br />, phraseText(line)])}</p>
      )}
    </CardLink>
  );
}

/** The home-screen shortcut: it goes straight to what this card would offer. */
export function Continue(): null {
  useEffect(() => void minesStore.ready.then(() => goInstead(addressOf(nextGame().mode))), []);
  return null;
}
