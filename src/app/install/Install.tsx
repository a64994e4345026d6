import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isInstalled, isSafariTab } from '../../platform/device';
import { tryRead } from '../../storage/connection';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { lazy } from '../../ui/lazy';
import { useLoaded } from '../../ui/useLoaded';

export const InstallSteps = lazy(() => import('./InstallSteps'), 'InstallSteps');
const BringProgress = lazy(() => import('./BringProgress'), 'BringProgress');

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

export function Install(): JSX.Element | null {
  const [showsSteps, setShowsSteps] = useState(false);
  if (!offer.value && !isSafariTab()) return null;

  function install(): void {
    if (!offer.value) return setShowsSteps(true);
    offer.value.prompt().catch(() => undefined);
    // An offer can be taken up only once.
    offer.value = undefined;
  }

  return (
    <>
      <Button label="Install Surefoot" icon={icons.download} onClick={install} />
      {showsSteps && <InstallSteps onClose={() => setShowsSteps(false)} />}
    </>
  );
}

async function isNewlyInstalled(): Promise<boolean> {
  return isInstalled() && (await tryRead((from) => from.objectStore('results').count())) === 0;
}

/** Offers an installed app that has no finished game the progress that was made in the browser. */
export function Welcome(): JSX.Element | null {
  return useLoaded(isNewlyInstalled, []) ? <BringProgress /> : null;
}
