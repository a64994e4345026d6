import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Additions, importBackup, previewImport } from '../../storage/backup/importBackup';
import { type Backup, readBackup } from '../../storage/backup/readBackup';
import { loadSchemas } from '../games';
import { ImportDialog } from './ImportDialog';
import type { Job } from './useJob';

interface Import {
  /** Reads the backup that `source` gives, if it gives one, and asks before it changes anything. */
  readonly open: (source: () => Promise<Blob | undefined>) => void;
  readonly preview?: JSX.Element;
}

export function useImport({ run }: Job, title: string, done: string): Import {
  const [offer, setOffer] = useState<{ backup: Backup; additions: Additions }>();

  function confirm(backup: Backup): void {
    setOffer(undefined);
    run(t`Importing…`, (onProgress) => importBackup(backup, onProgress).then(() => done));
  }

  return {
    open: (source) =>
      run(t`Reading…`, async (onProgress) => {
        const file = await source();
        const backup = file && (await readBackup(file, await loadSchemas()));
        if (backup) setOffer({ backup, additions: await previewImport(backup, onProgress) });
        return '';
      }),
    preview: offer && (
      <ImportDialog
        title={title}
        additions={offer.additions}
        onConfirm={() => confirm(offer.backup)}
        onClose={() => setOffer(undefined)}
      />
    ),
  };
}
