import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { storageTrouble, type Trouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import { Notice } from '../updates/Notice';
import { UpdateButton } from '../updates/UpdatePrompt';

export const CAUSES: Readonly<Record<Trouble, string>> = {
  blocked: 'Storage is blocked',
  full: 'Storage is full',
  silent: 'Storage is not answering',
  held: 'Another Surefoot tab needs closing',
  newer: 'Your progress is from a newer version',
};

/** Says, once and quietly, that play is going on from memory. */
export function StorageNotice(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const trouble = storageTrouble.value;
  if (!trouble || isDismissed) return null;

  const exportNow = (): void =>
    void import('./actions').then(
      ({ exportAll }) => exportAll(),
      // Settings explains a part of the app that will not load, and offers a retry.
      () => (location.hash = '/settings'),
    );
  return (
    <Notice
      text={`${CAUSES[trouble]}, so play is not being saved.`}
      onDismiss={() => setDismissed(true)}
    >
      {trouble === 'newer' && <UpdateButton />}
      <Button label="Export" onClick={exportNow} />
    </Notice>
  );
}
