import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function AnalyseScreen(): JSX.Element {
  return <Page title="AnalyseScreen">.</Page>;
}
