import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Choice } from '../ui/fields';
import { lazy } from '../ui/lazy';
import { Page } from '../ui/Page';

const GAMES = {
  Mines: lazy(() => import('../mines/ui/stats/MinesStats'), 'MinesStats'),
  Tiles: lazy(() => import('../tiles/ui/TilesStats'), 'TilesStats'),
  Blocks: lazy(() => import('../blocks/ui/BlocksStats'), 'BlocksStats'),
};

const Skills = lazy(() => import('../mines/ui/learn/SkillStats'), 'SkillStats');

type Name = keyof typeof GAMES;

export function StatsScreen(): JSX.Element {
  const shown = useSignal<Name>('Mines');
  const Stats = GAMES[shown.value];
  const options = (Object.keys(GAMES) as Name[]).map((name) => [name, name] as const);
  return (
    <Page title="Statistics">
      <Choice label="Show" value={shown} options={options} />
      <Stats />
      {shown.value === 'Mines' && <Skills />}
    </Page>
  );
}
