import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import type { Board } from '../../rules/board';
import { ExportPanel } from '../exchange/ExportPanel';

interface ShareDialogProps {
  /** Null while the mines may still move. */
  readonly board: Board | null;
  readonly onClose: () => void;
}

export function ShareDialog({ board, onClose }: ShareDialogProps): JSX.Element {
  return (
    <Dialog title={t`Share this board`} onClose={onClose}>
      {board ? (
        <ExportPanel board={board} />
      ) : (
        <p>{t`The mines are laid at your first dig. Dig a cell, then share.`}</p>
      )}
    </Dialog>
  );
}
