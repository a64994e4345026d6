import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copyWhenReady } from '../../platform/share';
import { type Copied, copyProgress } from '../../storage/backup/copyProgress';
import { Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { ShareButton, TextToCopy } from '../../ui/ShareButton';
import { GAMES, ONLY_UNSAVED } from './actions';
import type { Job } from './useJob';

function remarkOn({ isComplete, isWhole, carried, finished }: Copied): string {
  if (!isComplete) return ONLY_UNSAVED;
  if (isWhole) return '';
  const history =
    carried < finished
      ? `${carried.toLocaleString('en')} of your ${finished.toLocaleString('en')} games`
      : 'every result';
  return `It has your stars, streak and records, and ${history}. Only a backup holds everything.`;
}

export function CopyProgress({ job }: { readonly job: Job }): JSX.Element {
  const [refused, setRefused] = useState<string>();

  async function copy(): Promise<string> {
    const making = copyProgress(GAMES);
    const isCopied = await copyWhenReady(making.then(({ text }) => text));
    const copied = await making;
    if (!isCopied) setRefused(copied.text);
    return `${isCopied ? 'Your progress is copied.' : ''} ${remarkOn(copied)}`.trim();
  }

  return (
    <>
      <Button label="Copy my progress" icon={icons.copy} onClick={() => job.run('Copying', copy)} />
      {refused && (
        <TextToCopy title="Copy my progress" text={refused} onClose={() => setRefused(undefined)}>
          <ShareButton label="Copy" look="primary" text={refused} copyOnly />
        </TextToCopy>
      )}
    </>
  );
}
