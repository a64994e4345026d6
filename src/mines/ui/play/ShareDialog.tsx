import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import { boardAsBegun } from '../../modes/boardAgain';
import type { Session } from '../../session/session';
import { ExportPanel } from '../exchange/ExportPanel';

interface ShareDialogProps {
  readonly session: Session;
  /** Whether the player has asked for the mines that a loss keeps hidden. */
  readonly showsMines: boolean;
  readonly onClose: () => void;
}

export function ShareDialog({ session, showsMines, onClose }: ShareDialogProps): JSX.Element {
  const { rules, status } = session.game.value;
  const isKeptHidden = rules.hidesMines && status !== 'won' && !showsMines;
  return (
    <Dialog title={t`Share this board`} onClose={onClose}>
      {session.awaitsFirstDig.value ? (
        <p>{t`The mines are laid at your first dig. Dig a cell, then share.`}</p>
      ) : (
        <ExportPanel
          board={boardAsBegun(session.save.value.record)}
          isSecret={session.isUnderWay() || isKeptHidden}
        />
      )}
    </Dialog>
  );
}
