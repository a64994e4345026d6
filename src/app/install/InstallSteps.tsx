import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { isIos } from '../../platform/device';
import { Dialog } from '../../ui/Dialog';
import { CopyProgress } from '../backup/CopyProgress';
import { JobReport, useJob } from '../backup/useJob';
import styles from './Install.module.css';

/** Safari makes no offer to install, and what it installs does not share its storage. */
export function InstallSteps({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const job = useJob();
  return (
    <Dialog title={t`Install Surefoot`} onClose={onClose}>
      <p>{t`Safari erases your progress after seven days away. The installed app keeps it.`}</p>
      <ol class={styles.steps}>
        <li>
          <p>{t`The app starts empty, so take your progress along.`}</p>
          <CopyProgress job={job} />
        </li>
        {isIos() ? (
          <li>{t`Tap Share in the browser’s toolbar. Choose Add to Home Screen, then Add.`}</li>
        ) : (
          <li>{t`In Safari’s File menu, choose Add to Dock.`}</li>
        )}
        <li>{t`Open the app, and press “Paste progress”.`}</li>
      </ol>
      <JobReport job={job} />
    </Dialog>
  );
}
