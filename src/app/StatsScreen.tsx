import type { JSX } from 'preact';
import { Page } from '../ui/Page';

export function StatsScreen(): JSX.Element {
  return <Page title="StatsScreen">.</Page>;
}
