import type { JSX } from 'preact';
import { Page } from '../../ui/Page';

export function Continue(): JSX.Element {
  return <Page title="Continue">.</Page>;
}
