import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function LearnScreen(props: { path?: string }): JSX.Element {
  return <Page title="LearnScreen">{JSON.stringify(props)} .</Page>;
}
