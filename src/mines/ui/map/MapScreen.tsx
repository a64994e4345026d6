import { t } from '@lingui/core/macro';
import { useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { openAt } from '../../../platform/places';
import { BackButton } from '../../../ui/Page';
import { UntilRead } from '../../../ui/Unread';
import { useLoaded } from '../../../ui/useLoaded';
import { useRemembered } from '../../../ui/useRemembered';
import { useTitle } from '../../../ui/useTitle';
import { minesStore } from '../store';
import { tallyText } from './Cartouche';
import { standingIn, stopsIn, type Part } from './journey';
import styles from './Map.module.css';
import { PlaceIndex } from './PlaceIndex';
import { PlaceSheet } from './PlaceSheet';
import { Signpost } from './Signpost';
import { findStop } from './StopLink';
import { useJourney } from './useJourney';
import { placeAt, useMapWidth } from './useMapWidth';

interface MapProps {
  /** The part that it opens at. */
  readonly part: Part;
  /** The index of the place that is in view, once that is known. */
  readonly inView: Signal<number | undefined>;
}

/** How far down the window the place in view is looked for. */
const EYE_LEVEL = 0.42;
const REST_MS = 120;
/** Below the safe area, which the page's scroll padding stands for. */
const BAR_CLEARANCE = 72;
/** Any further from the middle, and a stop would leave the screen when the phone is turned. */
const MOST_NUDGE = 100;

const nameOf = (part: Part): string => (part === 'levels' ? t`Levels` : t`The Trail`);

/** The scroll that centres a stop, or nearly so if that brings its place's name into view. */
function scrollFor(stop: Element): number {
  const centred = stop.getBoundingClientRect().top - innerHeight / 2;
  const name = stop.closest('section')!.querySelector('h2')!;
  const inset = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const hidden = centred + inset + BAR_CLEARANCE - name.getBoundingClientRect().top;
  return scrollY + centred - (hidden > 0 && hidden <= MOST_NUDGE ? hidden : 0);
}

/** The map of the whole journey, which opens at the player's place in one part of it. */
export function MapScreen({ part }: Pick<MapProps, 'part'>): JSX.Element {
  useTitle(nameOf(part));
  const isReady = useLoaded(() => minesStore.ready.then(() => true), []);
  const inView = useSignal<number>();
  return (
    <div class={styles.screen}>
      <Bar {...{ part, inView, isReady }} />
      {isReady && <Places {...{ part, inView }} />}
    </div>
  );
}

/** It names the part that is in view. */
function Bar({ part, inView, isReady }: MapProps & { readonly isReady?: boolean }): JSX.Element {
  const journey = useJourney();
  const leg = journey[inView.value ?? journey.findIndex((each) => each.part === part)];
  return (
    <header class={styles.bar}>
      <BackButton />
      <h1>{nameOf(leg.part)}</h1>
      {isReady && <small>{tallyText(stopsIn(journey, leg.part))}</small>}
      <PlaceIndex journey={journey} inView={leg} />
      <UntilRead isRead={minesStore.isRead} />
    </header>
  );
}

function Places({ part, inView }: MapProps): JSX.Element {
  const journey = useJourney();
  const standing = standingIn(journey, part);
  const map = useRef<HTMLDivElement>(null);
  const width = useMapWidth(map);
  const shown = useRemembered('next', v.optional(v.number()), undefined);

  // Back finds the map as it was left, unless the player has moved on since.
  useLayoutEffect(() => {
    if (shown.value === standing.number) return;
    shown.value = standing.number;
    const stop = findStop(map.current!, standing);
    openAt(scrollFor(stop));
    stop.focus({ preventScroll: true });
  }, [minesStore.isRead.value]);

  // The bar follows once the map is at rest, since painting it again would cost the scroll a frame.
  useEffect(() => {
    function note(): void {
      inView.value = placeAt(map.current!, innerHeight * EYE_LEVEL);
    }
    let resting = setTimeout(note);
    function onScroll(): void {
      clearTimeout(resting);
      resting = setTimeout(note, REST_MS);
    }
    addEventListener('scroll', onScroll);
    return () => {
      clearTimeout(resting);
      removeEventListener('scroll', onScroll);
    };
  }, []);

  return (
    <div ref={map} class={styles.map}>
      {journey.map((leg) => (
        <PlaceSheet key={leg.place} {...{ leg, width }}>
          {leg.region && <Signpost region={leg.region} />}
        </PlaceSheet>
      ))}
    </div>
  );
}
