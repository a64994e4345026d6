import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
          {isGranted
            ? t`Persistent storage: granted`
            : answer === false
              ? t`Persistent storage: refused`
              : t`Persistent storage: not granted`}
        </b>
        <br />
        <small>
          {isGranted
            ? t`The browser will not clear your progress to make room.`
            : t`The browser may clear your progress to make room. Installing the app helps.`}
        </small>
      </div>
      {isGranted === false && (
        <Button
          label={t`Ask to keep it`}
          onClick={() => void requestPersistence().then(setAnswer)}
        />
      )}
      {isSafariTab() && (
        <small>
          {t`Safari erases progress after seven days away, and installing prevents it. Progress reaches the installed app only through a backup, or “Copy my progress”.`}
        </small>
      )}
      {setAside > 0 && (
        <small>
          {plural(setAside, {
            one: `Set aside, because it could not be used: ${setAside} record.`,
            other: `Set aside, because it could not be used: ${setAside} records.`,
          })}
        </small>
      )}
    </>
  );
}
