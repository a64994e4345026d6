import type { JSX } from 'preact';
import { counted, listed } from '../../lib/format';
import type { Additions, GameAdditions } from '../../storage/backup/importBackup';
import { Actions, Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

interface ImportDialogProps {
  readonly additions: Additions;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

const inProgress = (count: number): string => `${counted(count, 'game')} in progress`;

function describeGame({ game, finished, saves }: GameAdditions): string | false {
  const parts = [
    finished > 0 && counted(finished, 'finished game'),
    saves > 0 && inProgress(saves),
  ];
  const text = listed(parts.filter((part) => part !== false));
  return text !== '' && `${game[0].toUpperCase()}${game.slice(1)}: ${text}`;
}

/** Shows what a backup would add, before anything is changed. */
export function ImportDialog({ additions, onConfirm, onClose }: ImportDialogProps): JSX.Element {
  const { games, preferences } = additions;
  const lines = [
    ...games.map(describeGame),
    preferences > 0 && counted(preferences, 'setting'),
  ].filter((line) => line !== false);
  const clashes = games.reduce((sum, game) => sum + game.clashes, 0);
  const isEmpty = lines.length === 0;
  return (
    <Dialog title="Import a backup" onClose={onClose}>
      <p>
        {isEmpty ? 'This backup has nothing new to add.' : 'Your progress here stays. This adds:'}
      </p>
      {!isEmpty && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {clashes > 0 && (
        <small>
          Left out: {inProgress(clashes)}, where this device has its own. Finish yours, then import
          again.
        </small>
      )}
      <Actions>
        <Button label={isEmpty ? 'Done' : 'Cancel'} onClick={onClose} />
        {!isEmpty && <Button label="Import" look="primary" onClick={onConfirm} />}
      </Actions>
    </Dialog>
  );
}
