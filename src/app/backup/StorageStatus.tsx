import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../lib/format';
import { tryRead } from '../../storage/connection';
import { isPersistent, requestPersistence } from '../../storage/persistence';
import { Button } from '../../ui/Button';
import { useLoaded } from '../../ui/useLoaded';

const countSetAside = (): Promise<number | undefined> =>
  tryRead((transaction) => transaction.objectStore('setAside').count());

/** How safe the player's progress is on this device. */
export function StorageStatus(): JSX.Element {
  const [answer, setAnswer] = useState<boolean>();
  const wasGranted = useLoaded(isPersistent, []);
  const setAside = useLoaded(countSetAside, []) ?? 0;
  const isGranted = answer ?? wasGranted;
  // Only Safari on iOS has this field. It is true in the installed app.
  const isIosTab = (navigator as { standalone?: boolean }).standalone === false;
  return (
    <>
      <div aria-live="polite">
        <b>
          Persistent storage: {isGranted ? 'granted' : answer === false ? 'refused' : 'not granted'}
        </b>
        <br />
        <small>
          {isGranted
            ? 'The browser will not clear your progress to make room.'
            : 'The browser may clear your progress to make room. Installing the app helps.'}
        </small>
      </div>
      {isGranted === false && (
        <Button label="Ask to keep it" onClick={() => void requestPersistence().then(setAnswer)} />
      )}
      {isIosTab && (
        <small>
          On iPhone and iPad, progress reaches the installed app only through a backup: export it
          here, and import it there.
        </small>
      )}
      {setAside > 0 && (
        <small>Set aside, because it could not be used: {counted(setAside, 'record')}.</small>
      )}
    </>
  );
}
