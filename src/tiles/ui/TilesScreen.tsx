import type { JSX } from 'preact';
import { Page } from '../../ui/Page';

export function TilesScreen(props: { position?: string }): JSX.Element {
  return <Page title="TilesScreen">{JSON.stringify(props)} .</Page>;
}
