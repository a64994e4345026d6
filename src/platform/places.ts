import * as v from 'valibot';

const placeSchema = v.object({
  path: v.string(),
  scroll: v.number(),
  values: v.record(v.string(), v.unknown()),
});

/** What a screen was showing, kept with its history entry for Back, Forward and a reload. */
export type Place = v.InferOutput<typeof placeSchema>;

const STORAGE_KEY = 'surefoot-places';

/** By the depth of each entry. `history.state` would not do: Safari limits how often it is set. */
const places = loadPlaces();
let current: Place | undefined;

function loadPlaces(): (Place | null)[] {
  try {
    const stored: unknown = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '');
    return v.parse(v.array(v.nullable(placeSchema)), stored);
  } catch {
    return [];
  }
}

function storePlaces(): void {
  currentPlace().scroll = scrollY;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(places));
  } catch {
    // Then a reload starts its screen afresh.
  }
}

// The browser would scroll back before the screen has loaded what it shows.
history.scrollRestoration = 'manual';
addEventListener('pagehide', storePlaces);
// A phone drops a page that is in the background without a word.
addEventListener('visibilitychange', () => document.hidden && storePlaces());

/** Call this while the screen that is being left is still up. */
export function enterPlace(depth: number, path: string, isRevisit: boolean): void {
  if (current) current.scroll = scrollY;
  const known = isRevisit ? places[depth] : undefined;
  current = places[depth] = known?.path === path ? known : { path, scroll: 0, values: {} };
}

/** The address of the history entry at a depth, if this tab knows it. */
export function pathAt(depth: number): string | undefined {
  return places[depth]?.path;
}

export function currentPlace(): Place {
  return current!;
}

/** For a screen that opens part of the way down, which `restoreScroll` must not undo. */
export function openAt(scroll: number): void {
  scrollTo(0, scroll);
  currentPlace().scroll = scrollY;
}

/** Scrolls to where this place was left, as soon as it is tall enough. Returns how to give up. */
export function restoreScroll(): () => void {
  const place = currentPlace();
  const waiting = new AbortController();
  const giveUp = (): void => waiting.abort();
  const observer = new ResizeObserver(() => {
    scrollTo(0, place.scroll);
    if (scrollY >= place.scroll - 1) giveUp();
  });
  scrollTo(0, place.scroll);
  observer.observe(document.body);
  waiting.signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['pointerdown', 'wheel', 'keydown']) {
    addEventListener(type, giveUp, { signal: waiting.signal, passive: true });
  }
  return giveUp;
}
