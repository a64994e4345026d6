import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isInstalled, isSafariTab } from '../../platform/device';
import { tryRead } from '../../storage/connection';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { lazy, loaded } from '../../ui/lazy';

export const InstallSteps = lazy(() => import('./InstallSteps'), 'InstallSteps');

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
      <Button
        label={t`Install Surefoot`}
        icon={icons.download}
        text={t`Install`}
        onClick={install}
      />
      {showsSteps && <InstallSteps onClose={() => setShowsSteps(false)} />}
    </>
  );
}

/** For an installed app with no finished game, the offer of the progress made in the browser. */
export async function loadWelcome(): Promise<JSX.Element | null> {
  if (!isInstalled()) return null;
  const someResult = await tryRead((from) => from.objectStore('results').getAllKeys(null, 1));
  if (someResult?.length !== 0) return null;
  return loaded(import('./BringProgress')).then(
    ({ BringProgress }) => <BringProgress />,
    // Home does not depend on it, and Settings have the same button.
    () => null,
  );
}
