import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function ReviewScreen(props: { gameId: string; why?: boolean }): JSX.Element {
  return <Page title="ReviewScreen">{JSON.stringify(props)} .</Page>;
}
