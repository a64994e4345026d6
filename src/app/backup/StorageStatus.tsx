import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../lib/format';
import { isSafariTab } from '../../platform/device';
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
      {isSafariTab() && (
        <small>
          Safari erases progress after seven days away, and installing prevents it. Progress reaches
          the installed app only through a backup, or “Copy my progress”.
        </small>
      )}
      {setAside > 0 && (
        <small>Set aside, because it could not be used: {counted(setAside, 'record')}.</small>
      )}
    </>
  );
}
