import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { Actions, Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { addressOf } from '../../modes/mode';
import type { Progress } from '../../modes/records';
import { PLACES, STRENGTH_NAMES } from '../../modes/regions';
import { puzzlesIn, stampOf } from '../../modes/trail';
import { REGIONS, STRENGTHS, type Region } from '../../puzzles/regions';
import { borderOf, Landscape } from './art/Landscape';
import { courseOf } from './course';
import { Stop } from './Stop';
import { SYMBOLS } from './symbols';
import styles from './Trail.module.css';
import { useSheet } from './useSheet';

interface RegionSheetProps {
  readonly region: Region;
  readonly width: number;
  readonly progress: Progress;
  readonly underWay: readonly number[];
  readonly next?: number;
}

export const headingIdOf = (region: Region): string => `region-${region}`;

/** One region of the map: its name and idea, its thirty puzzles, and the way to its endless ones. */
export function RegionSheet(props: RegionSheetProps): JSX.Element {
  const { region, width, progress, underWay, next } = props;
  const { name, idea } = PLACES[region];
  const course = useMemo(() => courseOf(width, REGIONS.indexOf(region) + 1), [region, width]);
  const list = useRef<HTMLOListElement>(null);
  const sheet = useSheet(list, width);
  const numbers = puzzlesIn(region);
  const stamps = numbers.map((number) => stampOf(progress, number));
  const [count, done] = [numbers.length, stamps.filter(Boolean).length];
  const perfect = stamps.filter((stamp) => stamp === 'perfect').length;

  const border = borderOf(region, width).map(([x, y]) => `${x}px ${y.toFixed(1)}px`);
  return (
    <section
      class={styles.region}
      style={{
        '--border': `polygon(${border.join()}, 100% 100%, 0 100%)`,
        '--lane': `${course.lane}px`,
      }}
      data-terrain={region}
      aria-labelledby={headingIdOf(region)}
    >
      {sheet && <Landscape {...{ region, sheet, course }} done={stamps.map(Boolean)} />}
      <div class={styles.cartouche}>
        <h2 id={headingIdOf(region)} tabIndex={-1}>
          <Icon path={SYMBOLS[region]} />
          {phraseText(name)}
        </h2>
        <p>{phraseText(idea)}</p>
        <small>
          {perfect > 0
            ? t`${done} of ${count} done, ${perfect} perfect`
            : t`${done} of ${count} done`}
        </small>
      </div>
      {/* Safari takes a list with no bullets for no list, unless it is told. */}
      <ol ref={list} role="list" start={numbers[0]} style={{ height: `${course.height}px` }}>
        {numbers.map((number, place) => (
          <Stop
            key={number}
            number={number}
            point={course.line[course.stops[place]]}
            stamp={stamps[place]}
            isUnderWay={underWay.includes(number)}
            isNext={number === next}
          />
        ))}
      </ol>
      <Signpost region={region} />
    </section>
  );
}

function Signpost({ region }: { readonly region: Region }): JSX.Element {
  const place = phraseText(PLACES[region].name);
  return (
    <div class={styles.signpost}>
      <h3>{t`Endless ${place}`}</h3>
      <Actions>
        {STRENGTHS.map((strength) => {
          const effort = phraseText(STRENGTH_NAMES[strength]);
          return (
            <Button
              label={t`Endless ${place}, ${effort}`}
              text={effort}
              href={`#${addressOf({ type: 'endless', region, strength })}`}
            />
          );
        })}
      </Actions>
    </div>
  );
}
