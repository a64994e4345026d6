import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../lib/numbers';
import { announce } from '../../../ui/announce';
import { Actions, Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import type { CoachMessage } from '../../coach/coachMessages';
import { cellsLeft, type Task } from '../../coach/exercise';
import type { Goal } from '../../coach/lessonTable';
import type { Game } from '../../rules/game';
import { coachText } from '../../wording/coachText';
import type { CellNamer } from '../../wording/naming';
import { Sentence } from '../beats/Sentence';
import styles from './Learn.module.css';

interface TaskSheetProps {
  readonly game: Game;
  readonly task: Task;
  readonly sentence: CoachMessage;
  readonly nameOf: CellNamer;
  /** Brings the demonstration back, while it is still true of the board. */
  readonly onWatch?: () => void;
}

const TASK_TITLES: Record<Goal, () => string> = {
  dig: () => t({ message: 'Dig', context: 'task in a lesson' }),
  flag: () => t({ message: 'Flag', context: 'task in a lesson' }),
  chord: () => t({ message: 'Chord', context: 'task in a lesson' }),
  guess: () => t({ message: 'Guess', context: 'task in a lesson' }),
};

/** What the player is to do now. */
export function TaskSheet({ game, task, sentence, nameOf, onWatch }: TaskSheetProps): JSX.Element {
  const spoken = coachText(sentence, nameOf);
  // Within a task, the news of each move is enough.
  useEffect(() => announce(spoken), [task]);
  return (
    <Sheet title={TASK_TITLES[task.goal]()} description={spoken}>
      <Sentence text={coachText(sentence, 'pointing')} />
      {onWatch ? (
        <Actions>
          <Button label={t`Watch again`} onClick={onWatch} />
        </Actions>
      ) : (
        <ToFind {...{ game, task }} />
      )}
    </Sheet>
  );
}

/** A mark for each cell that is still to be found, for a player who cannot read the sentence. */
function ToFind({ game, task }: Pick<TaskSheetProps, 'game' | 'task'>): JSX.Element | null {
  if (task.goal === 'guess') return null;
  const count = Math.max(cellsLeft(game, task).length, 1);
  const isFlag = task.goal === 'flag';
  return (
    <div class={styles.toFind} aria-hidden="true">
      {range(count).map(() => (
        <span class={isFlag ? styles.mine : styles.safe}>
          <Icon path={isFlag ? icons.flag : icons.check} />
        </span>
      ))}
    </div>
  );
}
