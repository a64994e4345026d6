import type { JSX } from 'preact';
import { clockTime, counted } from '../../lib/format';
import { LEVELS, TIERS } from '../../mines/modes/levels';
import { addressOf, modeAt } from '../../mines/modes/mode';
import { parOf } from '../../mines/modes/par';
import { nextLevel, tierOf, titleOf } from '../../mines/modes/terms';
import { minesStore } from '../../mines/ui/store';
import { today } from '../../platform/today';
import { CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import styles from './Home.module.css';
import { Patch } from './Patch';

/** The one obvious thing to do: the latest game in progress, or the next level, or free play. */
export function nextAddress(): string {
  const level = nextLevel(minesStore.summary.value);
  const fresh =
    level <= LEVELS.length ? addressOf({ type: 'level', level }) : '/mines/free/30x16/99';
  return minesStore.saves.value[0]?.address ?? fresh;
}

export function NextCard(): JSX.Element | null {
  const address = nextAddress();
  const mode = modeAt(address, today.value);
  if (!mode) return null;
  const level = mode.type === 'level' ? LEVELS[mode.level - 1] : undefined;
  return (
    <CardLink class={styles.next} href={`#${address}`} data-terrain={tierOf(mode)}>
      <Patch />
      <b>
        <Icon path={icons.play} />
        {minesStore.saves.value.length > 0 ? 'Continue' : 'Play'}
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
