import type { JSX } from 'preact';
import { clockTime, counted } from '../../lib/format';
import { EXPERT } from '../../mines/modes/freePlay';
import { LEVELS, TIERS } from '../../mines/modes/levels';
import { addressOf, modeAt, type Mode } from '../../mines/modes/mode';
import { parOf } from '../../mines/modes/par';
import { nextLevel, tierOf, titleOf } from '../../mines/modes/terms';
import { minesStore } from '../../mines/ui/store';
import { today } from '../../platform/today';
import { CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import styles from './NextCard.module.css';
import { Patch } from './Patch';

/** The one obvious thing to do: the latest game in progress, or the next level, or free play. */
export function nextGame(): { mode: Mode; isUnderWay: boolean } {
  // A backup can bring a game whose address this version does not know.
  const saved = minesStore.saves.value.map(({ address }) => modeAt(address, today.value));
  const level = nextLevel(minesStore.summary.value);
  const fresh: Mode =
    level <= LEVELS.length ? { type: 'level', level } : { type: 'free', shape: EXPERT };
  return { mode: saved.find(Boolean) ?? fresh, isUnderWay: saved.some(Boolean) };
}

export function NextCard(): JSX.Element {
  const { mode, isUnderWay } = nextGame();
  const level = mode.type === 'level' ? LEVELS[mode.level - 1] : undefined;
  return (
    <CardLink class={styles.next} href={`#${addressOf(mode)}`} data-terrain={tierOf(mode)}>
      <Patch />
      <b>
        <Icon path={icons.play} />
        {isUnderWay ? 'Continue' : 'Play'}
      </b>{' '}
      <h2>{titleOf(mode)}</h2>{' '}
      {level && (
        <p>
          {TIERS[tierOf(mode)]} · {counted(level.mineCount, 'mine')}
          <br />
          {counted(level.lives, 'life', 'lives')} · Par {clockTime(parOf(level))}
        </p>
      )}
    </CardLink>
  );
}
