import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import styles from './Home.module.css';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const offer = signal<InstallOffer>();

addEventListener('beforeinstallprompt', (event) => {
  // Keeps the browser's own banner off the board.
  event.preventDefault();
  offer.value = event as InstallOffer;
});
addEventListener('appinstalled', () => (offer.value = undefined));

/** Safari makes no offer. Only it has `standalone`, which is true once the app is installed. */
function needsShareSheet(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !standalone;
}

export function Install(): JSX.Element | null {
  const [showsSteps, setShowsSteps] = useState(false);
  if (!offer.value && !needsShareSheet()) return null;

  function install(): void {
    if (!offer.value) return setShowsSteps(!showsSteps);
    offer.value.prompt().catch(() => undefined);
    // An offer can be taken up only once.
    offer.value = undefined;
  }

  return (
    <>
      <Button label="Install Surefoot" icon={icons.download} onClick={install} />
      {showsSteps && (
        <ol class={styles.steps}>
          <li>Tap Share in the browser’s toolbar.</li>
          <li>Choose Add to Home Screen, then Add.</li>
          <li>To take your progress along, export a backup in Settings and import it there.</li>
        </ol>
      )}
    </>
  );
}
