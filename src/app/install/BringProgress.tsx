import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PasteProgress } from '../backup/PasteProgress';
import { JobReport, useJob } from '../backup/useJob';
import styles from './Install.module.css';

/** For an installed app that is still empty. */
export function BringProgress(): JSX.Element {
  const job = useJob();
  const isDone = job.outcome?.text && !job.outcome.state;
  return (
    <div class={styles.welcome}>
      {!isDone && (
        <>
          <small>{t`Played in the browser before? Press “Copy my progress” in its Settings.`}</small>
          <PasteProgress job={job} />
        </>
      )}
      <JobReport job={job} />
    </div>
  );
}
