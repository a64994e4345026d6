import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isSafariTab } from '../../platform/device';
import { readNote, writeNote } from '../../storage/notes';
import { hasWon } from '../../storage/persistence';
import { storageTrouble } from '../../storage/trouble';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { isUpdateOffered } from '../updates/UpdatePrompt';
import { InstallSteps } from './Install';

const TOLD = 'told-of-safari';

/** Says once, when there is first something to lose, how Safari can lose it. */
export function SafariNotice(): JSX.Element | null {
  const [stage, setStage] = useState<'untold' | 'notice' | 'steps' | 'told'>('untold');
  // A game's bar has room for one notice, and the others are more pressing.
  const hasRoom = !storageTrouble.value && !isUpdateOffered.value;
  const isDue = hasWon.value && hasRoom && stage === 'untold';
  useEffect(() => {
    if (!isDue || !isSafariTab() || readNote(TOLD)) return;
    writeNote(TOLD, true);
    setStage('notice');
  }, [isDue]);

  if (stage === 'steps') return <InstallSteps onClose={() => setStage('told')} />;
  if (stage !== 'notice' || !hasRoom) return null;
  return (
    <Notice
      text={t`Safari erases progress after seven days away. Installing prevents it.`}
      onDismiss={() => setStage('told')}
    >
      <Button label={t`Install`} look="primary" onClick={() => setStage('steps')} />
    </Notice>
  );
}
