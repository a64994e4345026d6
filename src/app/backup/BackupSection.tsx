import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../lib/refusal';
import { eraseEverything } from '../../storage/backup/erase';
import { MAX_BACKUP_MB } from '../../storage/backup/format';
import {
  type Additions,
  importBackup,
  type OnProgress,
  previewImport,
} from '../../storage/backup/importBackup';
import { type Backup, readBackup } from '../../storage/backup/readBackup';
import { bringBack } from '../../storage/backup/spares';
import { troubleOf } from '../../storage/trouble';
import { Actions, Button } from '../../ui/Button';
import fields from '../../ui/fields.module.css';
import * as icons from '../../ui/icons';
import { Section } from '../../ui/Page';
import { CAUSES } from '../../ui/Unread';
import { exportAll, GAMES } from './actions';
import { EraseDialog } from './EraseDialog';
import { ImportDialog } from './ImportDialog';
import { SpareGames } from './SpareGames';
import { StorageStatus } from './StorageStatus';

interface Outcome {
  readonly text: string;
  readonly state?: 'busy' | 'failed';
  /** How far a long job has got, from 0 to 1. */
  readonly share?: number;
}

const explain = (error: unknown): string =>
  error instanceof Refusal ? error.message : `${CAUSES[troubleOf(error)]}, so nothing was changed.`;

export function BackupSection(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const [offer, setOffer] = useState<{ backup: Backup; additions: Additions }>();
  const [isErasing, setErasing] = useState(false);

  /** Runs one job at a time, and shows the sentence that it ends with. */
  function run(doing: string, job: (onProgress: OnProgress) => Promise<string>): void {
    if (outcome?.state === 'busy') return;
    const showBusy = (share?: number): void =>
      setOutcome({ text: `${doing}…`, state: 'busy', share });
    showBusy();
    job(showBusy).then(
      (text) => setOutcome({ text }),
      (error: unknown) => setOutcome({ text: explain(error), state: 'failed' }),
    );
  }

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be picked twice running.
    input.value = '';
    if (!file) return;
    run('Reading', async (onProgress) => {
      const backup = await readBackup(file, GAMES);
      setOffer({ backup, additions: await previewImport(backup, onProgress) });
      return '';
    });
  }

  function confirmImport(backup: Backup): void {
    setOffer(undefined);
    run('Importing', (onProgress) =>
      importBackup(backup, onProgress).then(() => 'The backup has been imported.'),
    );
  }

  function confirmErase(): void {
    setErasing(false);
    run('Erasing', () => eraseEverything(GAMES).then(() => 'Everything has been erased.'));
  }

  const exporting = (toShare: boolean) => () => run('Exporting', () => exportAll(toShare));
  const canShare = navigator.canShare?.({ files: [new File([], 'backup.json')] });
  const hasFailed = outcome?.state === 'failed';
  const report = outcome?.text && (
    <p key={hasFailed} role={hasFailed ? 'alert' : 'status'} class={hasFailed ? fields.fault : ''}>
      {outcome.text}
    </p>
  );

  return (
    <Section title="Backup">
      <small>
        Your progress is on this device alone. A backup is one file, of up to {MAX_BACKUP_MB} MB,
        that keeps it safe or takes it to another.
      </small>
      <Actions>
        <Button label="Export" icon={icons.download} onClick={exporting(false)} />
        {canShare && <Button label="Share" icon={icons.share} onClick={exporting(true)} />}
        <Button label="Import" icon={icons.plus} onClick={() => picker.current?.click()} />
      </Actions>
      <input
        ref={picker}
        type="file"
        aria-label="Backup file"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      {!isErasing && report}
      {outcome?.share && (
        <progress class={fields.progress} aria-label={outcome.text} value={outcome.share} />
      )}
      <SpareGames
        revision={outcome?.text}
        onBringBack={(spare, name) =>
          run('Swapping', () => bringBack(spare).then(() => `${name}: brought back.`))
        }
      />
      <StorageStatus />
      <Button
        label="Erase everything"
        look="danger"
        onClick={() => {
          if (outcome?.state === 'busy') return;
          setOutcome(undefined);
          setErasing(true);
        }}
      />
      {offer && (
        <ImportDialog
          additions={offer.additions}
          onConfirm={() => confirmImport(offer.backup)}
          onClose={() => setOffer(undefined)}
        />
      )}
      {isErasing && (
        <EraseDialog
          isBusy={outcome?.state === 'busy'}
          onExport={exporting(false)}
          onConfirm={confirmErase}
          onClose={() => setErasing(false)}
        >
          {report}
        </EraseDialog>
      )}
    </Section>
  );
}
