import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../i18n/phrase';
import { clockTime } from '../../lib/format';
import { range } from '../../lib/numbers';
import { TERRAINS } from '../../lib/terrain';
import { isUnlocked, LEVELS_IN_TIER, TIERS } from '../../mines/modes/levels';
import { addressOf } from '../../mines/modes/mode';
import type { Progress } from '../../mines/modes/records';
import { SealMark } from '../../mines/ui/seal/Seal';
import { CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import styles from './Levels.module.css';

export function Levels({ progress }: { readonly progress: Progress }): JSX.Element {
  return (
    <>
      {TIERS.map(({ name, skill }, tier) => (
        <section class={styles.tier} data-terrain={TERRAINS[tier]} aria-label={phraseText(name)}>
          <header>
            <h2>{phraseText(name)}</h2>
            <small>{phraseText(skill)}</small>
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
  const isSealed = `level/${level}` in progress.seals;
  const isOpen = isUnlocked(progress, level);
  return (
    <CardLink
      class={best ? styles.cleared : isOpen ? styles.level : styles.locked}
      href={`#${addressOf({ type: 'level', level })}`}
      aria-label={
        best ? clearedLabel(level, best) : isOpen ? t`Level ${level}` : t`Level ${level}, locked`
      }
      aria-description={isSealed ? t`Proven` : undefined}
    >
      <b>{level}</b>{' '}
      {best ? (
        <>
          <span class={styles.stars} data-stars={best.stars}>
            {range(3).map(() => (
              <Icon path={icons.star} />
            ))}
          </span>
          {best.time !== null && clockTime(best.time)}
          {isSealed && <SealMark class={styles.seal} />}
        </>
      ) : (
        <Icon path={isOpen ? icons.play : icons.lock} />
      )}
    </CardLink>
  );
}

function clearedLabel(level: number, { time, stars }: Progress['levels'][string]): string {
  if (time === null)
    return t`Level ${level}, ${plural(stars, { one: '# star', other: '# stars' })}`;
  const bestTime = clockTime(time);
  return t`Level ${level}, ${bestTime} best, ${plural(stars, { one: '# star', other: '# stars' })}`;
}
