import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storageTrouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { isUpdateReady, startServiceWorker } from './register';

export function UpdateButton(): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  function update(): void {
    setBusy(true);
    import('./updates').then(
      ({ applyUpdate }) => applyUpdate(),
      // With no cached copy, a host that has moved on no longer has this version's code.
      () => location.reload(),
    );
  }
  return <Button label="Update" look="primary" disabled={isBusy} onClick={update} />;
}

export function UpdatePrompt(): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    // Plain HTTP and some private windows have no service worker. The app still runs there.
    if (import.meta.env.PROD) startServiceWorker().catch(() => {});
  }, []);

  // While storage is in trouble, a reload would lose what is held in memory.
  if (!isUpdateReady.value || isDismissed || storageTrouble.value) return null;
  return (
    <Notice text="A new version is ready. Your game is kept." onDismiss={() => setDismissed(true)}>
      <UpdateButton />
    </Notice>
  );
}
