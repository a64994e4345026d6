import type { JSX } from 'preact';
import * as v from 'valibot';
import { Choice } from '../ui/fields';
import { lazy } from '../ui/lazy';
import { Page } from '../ui/Page';
import { useRemembered } from '../ui/useRemembered';

const GAMES = {
  Mines: lazy(() => import('../mines/ui/stats/MinesStats'), 'MinesStats'),
  Tiles: lazy(() => import('../tiles/ui/TilesStats'), 'TilesStats'),
  Blocks: lazy(() => import('../blocks/ui/BlocksStats'), 'BlocksStats'),
};

const Skills = lazy(() => import('../mines/ui/learn/SkillStats'), 'SkillStats');

const NAMES = Object.keys(GAMES) as (keyof typeof GAMES)[];

export function StatsScreen(): JSX.Element {
  const shown = useRemembered('game', v.picklist(NAMES), 'Mines');
  const Stats = GAMES[shown.value];
  const options = NAMES.map((name) => [name, name] as const);
  return (
    <Page title="Statistics">
      <Choice label="Show" value={shown} options={options} />
      <Stats />
      {shown.value === 'Mines' && <Skills />}
    </Page>
  );
}
