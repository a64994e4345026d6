import { signal, type ReadonlySignal } from '@preact/signals';
import { enterPlace, pathAt } from './places';

/** Kept with each history entry: how far into this visit it is, and where home last was. */
interface HistoryEntry {
  readonly depth: number;
  readonly homeDepth?: number;
}

const current = signal('/');
let entry: HistoryEntry = { depth: -1 };
let isRevisit = false;

/** The address without its `#`, such as `/mines/level/7`. */
export const route: ReadonlySignal<string> = current;

function arrive(depth: number): void {
  // Chat apps escape the commas of a Tiles position, and add a slash or the sentence's punctuation.
  const path =
    location.hash
      .slice(1)
      .replace(/%2C/gi, ',')
      .replace(/[/.,;:!?)\]]+$/, '') || '/';
  const known = history.state as HistoryEntry | null;
  isRevisit = known !== null;
  entry = known ?? { depth, homeDepth: path === '/' ? depth : entry.homeDepth };
  history.replaceState(entry, '');
  enterPlace(entry.depth, path, isRevisit);
  current.value = path;
}

arrive(0);
addEventListener('hashchange', () => arrive(entry.depth + 1));

/** Whether this screen was reached by Back or Forward, and not by a link. */
export function cameBack(): boolean {
  return isRevisit;
}

export function go(path: string): void {
  location.hash = path;
}

/** Moves on without a new history entry, so that Back skips the screen that is left. */
export function goInstead(path: string): void {
  history.replaceState(null, '', `#${path}`);
  arrive(entry.depth);
}

/** Leaves for a screen that the player may have come from. Twice in a row, it would swallow a Back. */
export function returnTo(path: string, ...aliases: string[]): void {
  if ([path, ...aliases].some((each) => each === pathAt(entry.depth - 1))) history.back();
  else goInstead(path);
}

/** Back within the app. From the screen that a link opened, that is home. */
export function goBack(): void {
  if (entry.depth > 0) history.back();
  else goInstead('/');
}

/** Unwinds the history to home, so that the phone's Back then leaves the app. */
export function goHome(): void {
  const steps = entry.depth - (entry.homeDepth ?? entry.depth);
  // A browser forgets the oldest entries of a long history.
  if (steps > 0 && steps < history.length) history.go(-steps);
  else goInstead('/');
}

/** The full address of a route, to give to someone else. */
export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}
