import type { JSX } from 'preact';
import type { Terrain } from '../../lib/terrain';

export interface ArtProps {
  readonly terrain: Terrain;
  /** It gives the picture its size. */
  readonly class?: string;
}

type Part = 'skyline' | 'country' | 'foreground' | 'motif';

/** Each place is one file, which takes its inks from the page. See docs/look.md. */
export const artOf = (terrain: Terrain, part: Part): string => `places/${terrain}.svg#${part}`;

/** A wide view of a place, with its landmark in the middle. It fills its box, and loses its sides. */
export function Skyline({ terrain, class: name }: ArtProps): JSX.Element {
  return (
    <svg
      class={name}
      viewBox="0 0 1600 240"
      preserveAspectRatio="xMidYMax slice"
      data-terrain={terrain}
      aria-hidden="true"
    >
      <use href={artOf(terrain, 'skyline')} />
    </svg>
  );
}

/** A small square sign of a place. */
export function Motif({ terrain, class: name }: ArtProps): JSX.Element {
  return (
    <svg class={name} viewBox="-24 -45 48 48" data-terrain={terrain} aria-hidden="true">
      <use href={artOf(terrain, 'motif')} />
    </svg>
  );
}
