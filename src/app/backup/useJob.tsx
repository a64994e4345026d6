import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { OnProgress } from '../../storage/backup/importBackup';
import fields from '../../ui/fields.module.css';
import { failureText } from './failureText';

interface Outcome {
  readonly text: string;
  readonly state?: 'busy' | 'failed';
  /** How far a long job has got, from 0 to 1. */
  readonly share?: number;
}

export interface Job {
  readonly outcome?: Outcome;
  readonly isBusy: boolean;
  /** Runs one task at a time. `task` gives the sentence that it ends with. */
  readonly run: (busyText: string, task: (onProgress: OnProgress) => Promise<string>) => void;
  readonly forget: () => void;
}

export function useJob(): Job {
  const [outcome, setOutcome] = useState<Outcome>();
  const isRunning = useRef(false);
  return {
    outcome,
    isBusy: outcome?.state === 'busy',
    forget: () => setOutcome(undefined),
    run(busyText, task) {
      if (isRunning.current) return;
      isRunning.current = true;
      const showBusy = (share?: number): void =>
        setOutcome({ text: busyText, state: 'busy', share });
      showBusy();
      task(showBusy)
        .finally(() => (isRunning.current = false))
        .then(
          (text) => setOutcome({ text }),
          (error: unknown) => setOutcome({ text: failureText(error), state: 'failed' }),
        );
    },
  };
}

export function JobReport({ job: { outcome } }: { readonly job: Job }): JSX.Element | null {
  if (!outcome?.text) return null;
  const hasFailed = outcome.state === 'failed';
  return (
    <>
      <p
        key={hasFailed}
        role={hasFailed ? 'alert' : 'status'}
        class={hasFailed ? fields.fault : ''}
      >
        {outcome.text}
      </p>
      {outcome.share && (
        <progress class={fields.progress} aria-label={outcome.text} value={outcome.share} />
      )}
    </>
  );
}
