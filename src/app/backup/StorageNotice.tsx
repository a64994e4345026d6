import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storageTrouble, type Trouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { Notice } from '../../ui/Notice';
import { CAUSES } from '../../ui/Unread';
import { UpdateButton } from '../updates/UpdatePrompt';

/** Says, once for each failure, that play is going on from memory. */
export function StorageNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState<Trouble>();
  const trouble = storageTrouble.value;
  useEffect(() => storageTrouble.subscribe((now) => now ?? setDismissed(undefined)), []);
  if (!trouble || trouble === dismissed) return null;

  const exportNow = (): void =>
    void import('./actions').then(
      ({ exportAll }) => exportAll(),
      // Settings explains a part of the app that will not load, and offers a retry.
      () => (location.hash = '/settings'),
    );
  const isNewer = trouble === 'newer';
  return (
    <Notice
      text={isNewer ? `${CAUSES.newer}.` : `${CAUSES[trouble]}, so play is not being saved.`}
      onDismiss={() => setDismissed(trouble)}
    >
      {isNewer && <UpdateButton />}
      <Button label="Export" icon={icons.download} look="quiet" shape="icon" onClick={exportNow} />
    </Notice>
  );
}
