import { createContext, type JSX } from 'preact';
import type { Terrain } from '../../lib/terrain';
import styles from './Backdrop.module.css';
import { artOf, Skyline } from './Skyline';

/** The place that a screen is set in. */
export const TerrainContext = createContext<Terrain>('meadow');

/** What stands around a game. It keeps its size when a sheet comes, so it is drawn only once. */
export function Backdrop({ terrain }: { readonly terrain: Terrain }): JSX.Element {
  return (
    <div class={styles.backdrop} aria-hidden="true">
      <svg class={styles.country} viewBox="0 0 1600 1200" preserveAspectRatio="xMidYMin slice">
        <use href={artOf(terrain, 'country')} />
      </svg>
      <Skyline terrain={terrain} class={styles.skyline} />
      <svg class={styles.foreground} viewBox="0 0 1600 240" preserveAspectRatio="xMidYMax slice">
        <use href={artOf(terrain, 'foreground')} />
      </svg>
    </div>
  );
}
