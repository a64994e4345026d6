import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { storageTrouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import { Notice } from './Notice';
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
  const [isShown, setShown] = useState(false);
  const isReady = isUpdateReady.value;

  useEffect(() => {
    // Plain HTTP and some private windows have no service worker. The app still runs there.
    if (import.meta.env.PROD) startServiceWorker().catch(() => {});
  }, []);

  // The prompt moves the board, so it waits for a lull, lest a tap should land on the wrong cell.
  useEffect(() => {
    if (!isReady) return;
    let timer: ReturnType<typeof setTimeout>;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        removeEventListener('pointerdown', wait, true);
        setShown(true);
      }, 1500);
    };
    addEventListener('pointerdown', wait, true);
    wait();
  }, [isReady]);

  // While storage is in trouble, a reload would lose what is held in memory.
  if (!isShown || storageTrouble.value) return null;
  return (
    <Notice text="A new version is ready. Your game is kept." onDismiss={() => setShown(false)}>
      <UpdateButton />
    </Notice>
  );
}
