import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { APP_ROUTES } from '../../lib/routes';
import { DailyCard } from '../../mines/ui/daily/DailyCard';
import { minesStore } from '../../mines/ui/store';
import { TrailDoor } from '../../mines/ui/trail/TrailDoor';
import { Button, CardLink } from '../../ui/Button';
import type { HomeCard } from '../../ui/gameEntry';
import { Icon } from '../../ui/Icon';
import * as icons from '../../ui/icons';
import { UntilRead } from '../../ui/Unread';
import { useLoaded } from '../../ui/useLoaded';
import { GAMES } from '../games';
import { Install, loadWelcome } from '../install/Install';
import styles from './Home.module.css';
import { Levels } from './Levels';
import { NextCard } from './NextCard';

export function HomeScreen(): JSX.Element {
  const [mainGame, ...sideGames] = GAMES;
  // These come together, so that nothing arrives late and moves the rest.
  const [welcome] = useLoaded(() => Promise.all([loadWelcome(), minesStore.ready]), []) ?? [];
  return (
    <div class={styles.home}>
      <header class={styles.masthead}>
        <img src="icon.svg" alt="" width="44" height="44" />
        <div>
          <h1>Surefoot</h1>
          <small>{t`Never guess.`}</small>
        </div>
        <Button
          label={t`Statistics`}
          icon={icons.stats}
          look="quiet"
          shape="icon"
          href={APP_ROUTES.stats.href()}
        />
        <Button
          label={t`Settings`}
          icon={icons.settings}
          look="quiet"
          shape="icon"
          href={APP_ROUTES.settings.href()}
        />
      </header>
      {welcome !== undefined && (
        <>
          <div class={styles.today}>
            <UntilRead isRead={minesStore.isRead} />
            <NextCard />
            <DailyCard />
            <TrailDoor />
            {welcome}
          </div>
          <div class={styles.levels}>
            <Levels progress={minesStore.summary.value} />
          </div>
          <nav class={styles.elsewhere} aria-label={t`More to play`}>
            {mainGame.cards().map((card) => (
              <Card {...card} />
            ))}
            <h2>{t`More games`}</h2>
            {sideGames
              .flatMap((game) => game.cards())
              .map((card) => (
                <Card {...card} />
              ))}
            <Install />
          </nav>
        </>
      )}
    </div>
  );
}

function Card({ href, icon, name, note, terrain }: HomeCard): JSX.Element {
  return (
    <CardLink class={styles.way} href={href} data-terrain={terrain}>
      <Icon path={icon} />
      <span>
        <b>{name}</b> <small>{note}</small>
      </span>
    </CardLink>
  );
}
