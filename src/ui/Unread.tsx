import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { storageTrouble, type Trouble } from '../storage/trouble';
import fields from './fields.module.css';

export const CAUSES: Readonly<Record<Trouble, string>> = {
  blocked: 'Storage is blocked',
  full: 'Storage is full',
  silent: 'Storage is not answering',
  held: 'Another Surefoot tab needs closing',
  newer: 'Your progress is from a newer version',
};

export function unreadText(trouble: Trouble): string {
  return `${CAUSES[trouble]}, so your earlier games cannot be read just now.`;
}

/** Stands where games would be listed, so that a slow or failed read never looks like no games. */
export function Unread({ trouble }: { readonly trouble?: Trouble }): JSX.Element {
  if (!trouble) return <small>Reading your games…</small>;
  return (
    <p class={fields.fault} role="alert">
      {unreadText(trouble)}
    </p>
  );
}

/** For a screen that shows a store's summary. */
export function UntilRead({
  isRead,
}: {
  readonly isRead: ReadonlySignal<boolean>;
}): JSX.Element | null {
  return isRead.value ? null : <Unread trouble={storageTrouble.value} />;
}
