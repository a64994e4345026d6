import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { phraseText } from '../../../i18n/phrase';
import { openAt } from '../../../platform/places';
import { Icon } from '../../../ui/Icon';
import { BackButton } from '../../../ui/Page';
import { UntilRead } from '../../../ui/Unread';
import { useLoaded } from '../../../ui/useLoaded';
import { useRemembered } from '../../../ui/useRemembered';
import { useTitle } from '../../../ui/useTitle';
import { PLACES } from '../../modes/regions';
import { puzzlesUnderWay } from '../../modes/specs/trail';
import { nextPuzzle, puzzlesIn } from '../../modes/trail';
import { PUZZLES_IN_REGION, REGIONS, TRAIL_LENGTH, type Region } from '../../puzzles/regions';
import { minesStore } from '../store';
import { headingIdOf, RegionSheet } from './RegionSheet';
import { SYMBOLS } from './symbols';
import styles from './Trail.module.css';
import { useMapWidth } from './useMapWidth';

/** The map of the Trail. Nothing on it is locked. */
export function TrailScreen(): JSX.Element {
  useTitle(t`The Trail`);
  const isReady = useLoaded(() => minesStore.ready.then(() => true), []);
  const done = Object.keys(minesStore.summary.value.trail).length;
  const count = TRAIL_LENGTH;
  return (
    <div class={styles.trail}>
      <header class={styles.bar}>
        <BackButton />
        <h1>{t`The Trail`}</h1>
        {isReady && <small>{t`${done} of ${count} done`}</small>}
        <nav class={styles.index} aria-label={t`Regions`}>
          {REGIONS.map((region) => (
            <RegionButton region={region} />
          ))}
        </nav>
        <UntilRead isRead={minesStore.isRead} />
      </header>
      {isReady && <Regions />}
    </div>
  );
}

/** It takes the focus along, so that a keyboard need not pass every puzzle on the way. */
function RegionButton({ region }: { readonly region: Region }): JSX.Element {
  const { trail } = minesStore.summary.value;
  const done = puzzlesIn(region).filter((number) => number in trail).length;
  function turnTo(): void {
    const heading = document.getElementById(headingIdOf(region));
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }
  return (
    <button
      type="button"
      data-terrain={region}
      style={{ '--done': `${(100 * done) / PUZZLES_IN_REGION}%` }}
      onClick={turnTo}
    >
      <Icon path={SYMBOLS[region]} />
      {phraseText(PLACES[region].name)}
    </button>
  );
}

function Regions(): JSX.Element {
  const progress = minesStore.summary.value;
  const begun = puzzlesUnderWay(minesStore.saves.value);
  const next = nextPuzzle(progress, begun[0]);
  const underWay = begun.map(({ number }) => number);
  const map = useRef<HTMLDivElement>(null);
  const width = useMapWidth(map);
  const shown = useRemembered('next', v.optional(v.number()), undefined);

  // Back finds the map as it was left, unless the player has moved on since.
  useLayoutEffect(() => {
    const stop = map.current!.querySelector<HTMLElement>('[aria-current]');
    if (!stop || shown.value === next) return;
    shown.value = next;
    openAt(scrollY + stop.getBoundingClientRect().top - innerHeight / 2);
    stop.focus({ preventScroll: true });
  }, [minesStore.isRead.value]);

  return (
    <div ref={map} class={styles.map}>
      {REGIONS.map((region) => (
        <RegionSheet key={region} {...{ region, width, progress, underWay, next }} />
      ))}
    </div>
  );
}
