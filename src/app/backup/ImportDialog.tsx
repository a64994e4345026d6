import type { JSX } from 'preact';
import { counted, listed } from '../../lib/format';
import type { Additions, GameAdditions } from '../../storage/backup/importBackup';
import { Actions, Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { gameName } from './actions';

interface ImportDialogProps {
  readonly title: string;
  readonly additions: Additions;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

const inProgress = (count: number): string => `${counted(count, 'game')} in progress`;

function additionsTo({ game, finished, replays, saves, spares }: GameAdditions): string | false {
  const parts = [
    finished > 0 && counted(finished, 'finished game'),
    replays > 0 && `the moves of ${counted(replays, 'game')}`,
    saves > 0 && inProgress(saves),
    spares > 0 && counted(spares, 'spare game'),
  ];
  const text = listed(parts.filter((part) => part !== false));
  return text !== '' && `${gameName(game)}: ${text}`;
}

/** All that happens besides adding, where a game has been played on both devices. */
function remarksOn(games: readonly GameAdditions[]): string[] {
  const [forks, ended, displaced, spares] = (
    ['forks', 'ended', 'displaced', 'spares'] as const
  ).map((name) => games.reduce((sum, game) => sum + game[name], 0));
  return [
    forks > 0 && `${counted(forks, 'game')} ended another way there. Both endings are kept.`,
    ended > 0 && `${inProgress(ended)} here will move to your history, as finished there.`,
    displaced > 0 &&
      `${inProgress(displaced)} here will give way to the backup’s, which is as far on or further, and be kept as a spare.`,
    displaced + spares > 0 && 'A spare game waits under Backup, where you can bring it back.',
  ].filter((remark) => remark !== false);
}

/** Shows what a backup would do, before anything is changed. */
export function ImportDialog(props: ImportDialogProps): JSX.Element {
  const { title, additions, onConfirm, onClose } = props;
  const { games, preferences } = additions;
  const lines = [
    ...games.map(additionsTo),
    preferences > 0 && counted(preferences, 'setting'),
  ].filter((line) => line !== false);
  const isEmpty = lines.length === 0;
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {isEmpty ? 'This backup has nothing new to add.' : 'Your progress here stays. This adds:'}
      </p>
      {!isEmpty && (
        <>
          <ul>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {remarksOn(games).map((remark) => (
            <small key={remark}>{remark}</small>
          ))}
        </>
      )}
      <Actions>
        <Button label={isEmpty ? 'Done' : 'Cancel'} onClick={onClose} />
        {!isEmpty && <Button label="Import" look="primary" onClick={onConfirm} />}
      </Actions>
    </Dialog>
  );
}
