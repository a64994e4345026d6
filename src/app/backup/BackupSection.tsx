import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { canDownload } from '../../platform/device';
import { COPY_LIMIT } from '../../storage/backup/copyProgress';
import { eraseEverything } from '../../storage/backup/erase';
import { MAX_BACKUP_MB } from '../../storage/backup/format';
import { bringBack } from '../../storage/backup/spares';
import { Actions, Button } from '../../ui/Button';
import * as icons from '../../ui/icons';
import { Section } from '../../ui/Page';
import { loadSchemas } from '../games';
import { CopyProgress } from './CopyProgress';
import { EraseDialog } from './EraseDialog';
import { exportAll } from './exportAll';
import { PasteProgress } from './PasteProgress';
import { SpareGames } from './SpareGames';
import { StorageStatus } from './StorageStatus';
import { useImport } from './useImport';
import { JobReport, useJob } from './useJob';

const canShareFiles = (): boolean | undefined =>
  navigator.canShare?.({ files: [new File([], 'backup.txt', { type: 'text/plain' })] });

export function BackupSection(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const job = useJob();
  const { run } = job;
  const { open, preview } = useImport(job, t`Import a backup`, t`The backup has been imported.`);
  const [isErasing, setErasing] = useState(false);

  function openChosen(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be picked twice running.
    input.value = '';
    if (file) open(() => Promise.resolve(file));
  }

  function confirmErase(): void {
    setErasing(false);
    run(t`Erasing…`, async () => {
      await eraseEverything(await loadSchemas());
      return t`Everything has been erased.`;
    });
  }

  const exporting = (toShare: boolean) => () => run(t`Exporting…`, () => exportAll(toShare));
  // Where nothing can be downloaded, Export opens the share sheet itself.
  const canShare = canDownload() && canShareFiles();
  const megabytes = MAX_BACKUP_MB;
  const kilobytes = COPY_LIMIT / 1000;

  return (
    <Section title={t`Backup`}>
      <small>
        {t`Your progress is on this device alone. A backup is one file, of up to ${megabytes} MB, that keeps it safe or takes it to another.`}
      </small>
      <Actions>
        <Button label={t`Export`} icon={icons.download} onClick={exporting(false)} />
        {canShare && <Button label={t`Share`} icon={icons.share} onClick={exporting(true)} />}
        <Button label={t`Import`} icon={icons.plus} onClick={() => picker.current?.click()} />
      </Actions>
      <input
        ref={picker}
        type="file"
        aria-label={t`Backup file`}
        hidden
        onChange={(event) => openChosen(event.currentTarget)}
      />
      <small>
        {t`Or carry it as text: your stars, streak, records and settings, and as much history as fits in ${kilobytes} kB.`}
      </small>
      <Actions>
        <CopyProgress job={job} />
        <PasteProgress job={job} />
      </Actions>
      {!isErasing && <JobReport job={job} />}
      <SpareGames
        revision={job.outcome?.text}
        onBringBack={(spare, name) =>
          run(t`Swapping…`, () => bringBack(spare).then(() => t`${name}: brought back.`))
        }
      />
      <StorageStatus />
      <Button
        label={t`Erase everything`}
        look="danger"
        onClick={() => {
          if (job.isBusy) return;
          job.forget();
          setErasing(true);
        }}
      />
      {preview}
      {isErasing && (
        <EraseDialog
          isBusy={job.isBusy}
          onExport={exporting(false)}
          onConfirm={confirmErase}
          onClose={() => setErasing(false)}
        >
          <JobReport job={job} />
        </EraseDialog>
      )}
    </Section>
  );
}
