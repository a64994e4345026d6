import type { JSX } from 'preact';
import { Page } from '../../ui/Page';

export function BlocksScreen(): JSX.Element {
  return <Page title="BlocksScreen">.</Page>;
}
