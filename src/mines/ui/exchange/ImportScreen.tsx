import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function ImportScreen(): JSX.Element {
  return <Page title="ImportScreen">.</Page>;
}
