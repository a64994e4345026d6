import type { JSX } from 'preact';
import { clockTime, counted } from '../../lib/format';
import { range } from '../../lib/numbers';
import { TIERS } from '../../mines/modes/levels';
import { addressOf } from '../../mines/modes/mode';
import { isUnlocked, type Progress } from '../../mines/modes/progress';
import { LEVELS_IN_TIER } from '../../mines/modes/terms';
import { CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import styles from './Levels.module.css';

const SKILLS = ['One number at a time', 'Numbers in pairs', 'Numbers that overlap', 'One life'];

export function Levels({ progress }: { readonly progress: Progress }): JSX.Element {
  return (
    <>
      {TIERS.map((name, tier) => (
        <section class={styles.tier} data-terrain={tier} aria-label={name}>
          <header>
            <h2>{name}</h2>
            <small>{SKILLS[tier]}</small>
          </header>
          {range(LEVELS_IN_TIER).map((place) => (
            <LevelCard level={tier * LEVELS_IN_TIER + place + 1} progress={progress} />
          ))}
        </section>
      ))}
    </>
  );
}

/** A level is a cell: turf until it is cleared, then open ground. */
function LevelCard({ level, progress }: { level: number; progress: Progress }): JSX.Element {
  const best = progress.levels[level] as Progress['levels'][string] | undefined;
  const isOpen = isUnlocked(progress, level);
  const state = best
    ? `, ${clockTime(best.time)} best, ${counted(best.stars, 'star')}`
    : isOpen
      ? ''
      : ', locked';
  return (
    <CardLink
      class={best ? styles.cleared : isOpen ? styles.level : styles.locked}
      href={`#${addressOf({ type: 'level', level })}`}
      aria-label={`Level ${level}${state}`}
    >
      <b>{level}</b>{' '}
      {best ? (
        <>
          <span class={styles.stars} data-stars={best.stars}>
            {range(3).map(() => (
              <Icon path={icons.star} />
            ))}
          </span>
          {clockTime(best.time)}
        </>
      ) : (
        <Icon path={isOpen ? icons.play : icons.lock} />
      )}
    </CardLink>
  );
}
