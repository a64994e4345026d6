import type { JSX } from 'preact';
import { DailyCard } from '../../mines/ui/daily/DailyCard';
import { minesStore } from '../../mines/ui/store';
import { Button, CardLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { UntilRead } from '../../ui/Unread';
import { useLoaded } from '../../ui/useLoaded';
import { Install, loadWelcome } from '../install/Install';
import styles from './Home.module.css';
import { Levels } from './Levels';
import { NextCard } from './NextCard';

const TILES = 'M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm16 3.5h-6m2.5-2.5L14 16.5l2.5 2.5';
const BLOCKS = 'M3 12h18v6H3zm6 6V6h6v12';

export function HomeScreen(): JSX.Element {
  // These come together, so that nothing arrives late and moves the rest.
  const [welcome] = useLoaded(() => Promise.all([loadWelcome(), minesStore.ready]), []) ?? [];
  return (
    <div class={styles.home}>
      <header class={styles.masthead}>
        <img src="icon.svg" alt="" width="44" height="44" />
        <div>
          <h1>Surefoot</h1>
          <small>Never guess.</small>
        </div>
        <Button label="Statistics" icon={icons.stats} look="quiet" shape="icon" href="#/stats" />
        <Button
          label="Settings"
          icon={icons.settings}
          look="quiet"
          shape="icon"
          href="#/settings"
        />
      </header>
      {welcome !== undefined && (
        <>
          <div class={styles.today}>
            <UntilRead isRead={minesStore.isRead} />
            <NextCard />
            <DailyCard />
            {welcome}
          </div>
          <div class={styles.levels}>
            <Levels progress={minesStore.summary.value} />
          </div>
          <nav class={styles.elsewhere} aria-label="More to play">
            <Way to="/mines/free" icon={icons.grid} name="Free play" note="Any size" terrain={0} />
            <Way
              to="/mines/learn"
              icon={icons.learn}
              name="Learn"
              note="Lessons, drills"
              terrain={1}
            />
            <h2>More games</h2>
            <Way to="/tiles" icon={TILES} name="Tiles" note="Slide in order" terrain={2} />
            <Way to="/blocks" icon={BLOCKS} name="Blocks" note="Fill the lines" terrain={3} />
            <Install />
          </nav>
        </>
      )}
    </div>
  );
}

type WayProps = Record<'to' | 'icon' | 'name' | 'note', string> & { readonly terrain: number };

function Way({ to, icon, name, note, terrain }: WayProps): JSX.Element {
  return (
    <CardLink class={styles.way} href={`#${to}`} data-terrain={terrain}>
      <Icon path={icon} />
      <span>
        <b>{name}</b> <small>{note}</small>
      </span>
    </CardLink>
  );
}
