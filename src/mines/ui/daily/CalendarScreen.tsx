import type { JSX } from 'preact';
import { Page } from '../../../ui/Page';

export function CalendarScreen(): JSX.Element {
  return <Page title="CalendarScreen">.</Page>;
}
