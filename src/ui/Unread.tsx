import { t } from '@lingui/core/macro';
import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { storageTrouble, type Trouble } from '../storage/trouble';
import fields from './fields.module.css';

export function unreadText(trouble: Trouble): string {
  return {
    blocked: t`Storage is blocked, so your earlier games cannot be read just now.`,
    full: t`Storage is full, so your earlier games cannot be read just now.`,
    silent: t`Storage is not answering, so your earlier games cannot be read just now.`,
    held: t`Another Surefoot tab needs closing, so your earlier games cannot be read just now.`,
    newer: t`Your progress is from a newer version, so your earlier games cannot be read just now.`,
  }[trouble];
}

/** Stands where games would be listed, so that a slow or failed read never looks like no games. */
export function Unread({ trouble }: { readonly trouble?: Trouble }): JSX.Element {
  if (!trouble) return <small>{t`Reading your games…`}</small>;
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
