import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { APP_ROUTES } from '../lib/routes';
import { screenAt, type ScreenRoute } from '../ui/gameEntry';
import { lazy } from '../ui/lazy';
import { Message } from '../ui/Message';
import { GAMES } from './games';
import { HomeScreen } from './home/HomeScreen';
import { Continue } from './home/NextCard';

const Settings = lazy(() => import('./SettingsScreen'), 'SettingsScreen');
const Stats = lazy(() => import('./StatsScreen'), 'StatsScreen');

/** Every address, with its screen. */
const SCREENS: readonly ScreenRoute[] = [
  screenAt(APP_ROUTES.home, () => <HomeScreen />),
  screenAt(APP_ROUTES.continue, () => <Continue />),
  screenAt(APP_ROUTES.settings, () => <Settings />),
  screenAt(APP_ROUTES.stats, () => <Stats />),
  ...GAMES.flatMap(({ screens }) => screens),
];

export function Screen({ path }: { readonly path: string }): JSX.Element {
  for (const screenFor of SCREENS) {
    const screen = screenFor(path);
    if (screen) return screen;
  }
  return <Message title={t`Off the map`} text={t`There is nothing at this address.`} />;
}
