import type { JSX } from 'preact';
import { Page } from '../../ui/Page';

export function HomeScreen(): JSX.Element {
  return <Page title="HomeScreen">.</Page>;
}
