import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import { boardAsBegun } from '../../modes/boardAgain';
import { specOf } from '../../modes/mode';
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
  // A copy of a Daily's board or a race's would show its mines at the first loss.
  const hasOwnAddress = isKeptHidden && specOf(session.mode).opensOnWin;
  return (
    <Dialog title={t`Share this board`} onClose={onClose}>
      {session.awaitsFirstDig.value ? (
        <p>{t`The mines are laid at your first dig. Dig a cell, then share.`}</p>
      ) : (
        <ExportPanel
          board={boardAsBegun(session.save.value.record)}
          isSecret={session.isUnderWay() || isKeptHidden}
          address={hasOwnAddress ? session.address : undefined}
        />
      )}
    </Dialog>
  );
}
