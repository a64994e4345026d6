import type { JSX } from 'preact';
import { modeAt } from '../mines/modes/mode';
import { TodaysDaily } from '../mines/ui/daily/TodaysDaily';
import { PlayScreen } from '../mines/ui/play/PlayScreen';
import { checkToday } from '../platform/today';
import { lazy } from '../ui/lazy';
import { Message } from '../ui/Message';
import { Continue } from './home/Continue';
import { HomeScreen } from './home/HomeScreen';

const Settings = lazy(() => import('./SettingsScreen'), 'SettingsScreen');
const Stats = lazy(() => import('./StatsScreen'), 'StatsScreen');
const Calendar = lazy(() => import('../mines/ui/daily/CalendarScreen'), 'CalendarScreen');
const FreePlay = lazy(() => import('../mines/ui/free/FreePlayScreen'), 'FreePlayScreen');
const Import = lazy(() => import('../mines/ui/exchange/ImportScreen'), 'ImportScreen');
const Review = lazy(() => import('../mines/ui/review/ReviewScreen'), 'ReviewScreen');
const Learn = lazy(() => import('../mines/ui/learn/LearnScreen'), 'LearnScreen');
const Analyse = lazy(() => import('../mines/ui/analyse/AnalyseScreen'), 'AnalyseScreen');
const Tiles = lazy(() => import('../tiles/ui/TilesScreen'), 'TilesScreen');
const Blocks = lazy(() => import('../blocks/ui/BlocksScreen'), 'BlocksScreen');

/** Each address but those of a game of Mines, with the screen for the parts that it captures. */
const ROUTES: readonly [RegExp, (...parts: string[]) => JSX.Element][] = [
  [/^\/$/, () => <HomeScreen />],
  [/^\/continue$/, () => <Continue />],
  [/^\/settings$/, () => <Settings />],
  [/^\/stats$/, () => <Stats />],
  [/^\/mines\/daily$/, () => <TodaysDaily />],
  [/^\/mines\/calendar$/, () => <Calendar />],
  [/^\/mines\/free$/, () => <FreePlay />],
  [/^\/mines\/import$/, () => <Import />],
  [/^\/mines\/review\/([^/]+)(\/why)?$/, (id, why) => <Review gameId={id} why={Boolean(why)} />],
  [/^\/mines\/learn(?:\/(.+))?$/, (path) => <Learn path={path} />],
  [/^\/mines\/analyse$/, () => <Analyse />],
  [/^\/tiles$/, () => <Tiles />],
  [/^\/tiles\/board\/?(.*)$/, (position) => <Tiles position={position} />],
  [/^\/blocks$/, () => <Blocks />],
];

export function Screen({ path }: { readonly path: string }): JSX.Element {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return screen(...match.slice(1));
  }
  const mode = modeAt(path, checkToday());
  if (mode) return <PlayScreen mode={mode} />;
  return <Message title="Off the map" text="There is nothing at this address." />;
}
