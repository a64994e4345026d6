import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function PlayScreen(props: { mode: object }): JSX.Element {
  return <Page title="PlayScreen">{JSON.stringify(props)} .</Page>;
}
