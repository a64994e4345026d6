import type { JSX } from 'preact';
import { Page } from '../ui/Page';

export function SettingsScreen(): JSX.Element {
  return <Page title="SettingsScreen">.</Page>;
}
