import type { Terrain } from '../../../../lib/terrain';
import type { SymbolSet } from '../../settings';
import { TURF_MARKS } from './turfMarks';

/** How the board is to look. A new one is read whenever the page's theme changes. */
export interface Theme {
  /** The colour of a token in `tokens.css`, by its name without the dashes. */
  colour(token: string): string;
  /** The colour of turf with this chance of a mine, in per cent. */
  oddsColour(percent: number): string;
  /** The typeface of digits, and the one for those that are dimmed or small. */
  readonly lettering: string;
  readonly fontFamily: string;
  /** In cells. */
  readonly turfRadius: number;
  /** A plain theme has none. */
  readonly turfMark?: Path2D;
  readonly isBevelled: boolean;
  readonly symbols: SymbolSet;
}

/** A canvas knows nothing of custom properties, so `element` is made to work each colour out, once. */
export function readTheme(element: HTMLElement, symbols: SymbolSet): Theme {
  const computed = getComputedStyle(element);
  const known = new Map<string | number, string>();
  function resolve(key: string | number, css: string): string {
    element.style.color = css;
    known.set(key, computed.color);
    return computed.color;
  }
  const oddsMix = (percent: number): string =>
    `color-mix(in oklab, var(--surface) 62%, color-mix(in oklch, #4c6, #f32 ${percent}%))`;
  const valueOf = (token: string): string => computed.getPropertyValue(`--${token}`).trim();
  const terrain = element.closest<HTMLElement>('[data-terrain]')?.dataset.terrain ?? 'meadow';
  return {
    colour: (token) => known.get(token) ?? resolve(token, `var(--${token})`),
    oddsColour: (percent) => known.get(percent) ?? resolve(percent, oddsMix(percent)),
    lettering: valueOf('lettering'),
    fontFamily: computed.fontFamily,
    turfRadius: Number(valueOf('turf-radius')),
    turfMark: valueOf('art') ? undefined : new Path2D(TURF_MARKS[terrain as Terrain]),
    isBevelled: valueOf('turf-style') === 'bevelled',
    symbols,
  };
}

/** Calls back when the theme or the terrain around `element` changes. Gives a function that stops. */
export function watchTheme(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    observer.observe(outer, { attributeFilter: ['data-theme', 'data-terrain'] });
  }
  return () => observer.disconnect();
}
