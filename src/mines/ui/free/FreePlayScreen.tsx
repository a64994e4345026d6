import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function FreePlayScreen(): JSX.Element {
  return <Page title="FreePlayScreen">.</Page>;
}
