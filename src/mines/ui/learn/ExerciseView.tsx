import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { melody, playSound } from '../../../platform/sound';
import { announce } from '../../../ui/announce';
import { Actions, Button } from '../../../ui/Button';
import { Figure } from '../../../ui/Figure';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import { useShortcuts } from '../../../ui/useEvent';
import type { CoachMessage } from '../../coach/coachMessages';
import type { Exercise } from '../../coach/exercise';
import type { Goal } from '../../coach/lessonTable';
import { cellName, type Cell } from '../../rules/field';
import { facesOf } from '../../rules/visible';
import { coachText } from '../../wording/coachText';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard } from '../beats/onBoard';
import { Board, type BoardHandle } from '../board/Board';
import { isTurned } from '../board/direction';
import { respond } from '../play/feedback';
import { attemptsAt, type Attempts, type Reply } from './attempts';
import styles from './Learn.module.css';

interface ExerciseViewProps {
  readonly title: string;
  readonly caption: string;
  readonly terrain?: number;
  /** For another exercise, give the component a new `key`. */
  readonly start: Exercise;
  /** What a lesson leaves the player with. A drill has none. */
  readonly moral?: string;
  /** It is told whether that took no wrong move and no hint. */
  readonly onDone?: (isUnaided: boolean) => void;
  /** The ways on, once it is done. */
  readonly children: ComponentChildren;
}

const TASK_TITLES: Record<Goal, () => string> = {
  dig: () => t({ message: 'Dig', context: 'task in a lesson' }),
  flag: () => t({ message: 'Flag', context: 'task in a lesson' }),
  chord: () => t({ message: 'Chord', context: 'task in a lesson' }),
  guess: () => t({ message: 'Guess', context: 'task in a lesson' }),
};

const REPLY_TITLES: Record<Reply['kind'], () => string> = {
  hint: () => t`Hint`,
  wrong: () => t`Not that one`,
  right: () => t`The proof`,
  failed: () => t`No answer`,
};

const WRONG_SOUND = melody([311, 233], 0.1);
const DONE_SOUND = melody([659, 784, 1047], 0.08);

/** A lesson or a drill: the player makes each move, and a wrong one gets its reason. */
export function ExerciseView(props: ExerciseViewProps): JSX.Element {
  const { start, moral } = props;
  const size = start.game.board;
  const board = useRef<BoardHandle>(null);
  const flagging = useSignal(false);
  // A lesson's words speak of rows and walls, so its board keeps its direction.
  const isShownTurned = (): boolean => !moral && isTurned(size);
  const nameOf = (cell: Cell): string => cellName(size, cell, isShownTurned());
  const textOf = (message: CoachMessage): string => coachText(message, nameOf);

  const attempts: Attempts = useMemo(
    () =>
      attemptsAt(start, (intent, after) => {
        if (!after) return playSound(WRONG_SOUND);
        if (after.game.changed.includes(intent.cell) || intent.action === 'chord') {
          respond(board.current, after.game, intent, nameOf);
        }
        if (after.tasks.length > 0) return;
        playSound(DONE_SOUND);
        props.onDone?.(attempts.isUnaided());
      }),
    [],
  );
  const { page, show, hint } = attempts;
  const reply = attempts.reply.value;
  const praise = attempts.praise.value;
  const { game, tasks } = attempts.exercise.value;
  const task = tasks.at(0);
  const instruction = task?.instruction.map(textOf).join(' ');
  const toggleFlagging = (): void => void (flagging.value = !flagging.value);

  useEffect(() => {
    if (instruction) announce(instruction);
    // Flag mode is for one task. Left on, it would turn the next task's first tap into a slip.
    flagging.value = false;
  }, [task]);
  useShortcuts({ h: hint, escape: () => show(null) });

  function sheet(): JSX.Element {
    if (reply) {
      const close = (): void => show(null);
      return (
        <BeatSheet
          title={REPLY_TITLES[reply.kind]()}
          offer={{ label: task ? t`Try it` : t`Done`, onClick: close }}
          beats={reply.beats}
          wording={coachText}
          isInLesson
          onClose={close}
          {...{ page, nameOf }}
        />
      );
    }
    if (task) {
      return (
        <Sheet key="task" title={TASK_TITLES[task.goal]()}>
          <p class={moral && styles.task}>{instruction}</p>
        </Sheet>
      );
    }
    const ruling = praise && textOf(praise.beats[0].sentence);
    return (
      <Sheet key="done" title={moral ? t`Lesson complete` : t`Well found`} takesFocus>
        <p>{moral ?? ruling ?? t`That chord was safe.`}</p>
        <Actions>
          {!moral && praise && <Button label={t`Show why`} onClick={() => show(praise)} />}
          {props.children}
        </Actions>
      </Sheet>
    );
  }

  const shown = reply?.game ?? game;
  const clues = task?.instruction
    .flatMap(({ cells }) => cells)
    .filter((cell) => game.covers[cell] === 'open');
  const guess = task ? undefined : praise?.beats[0].picture.guess;
  return (
    <GameLayout
      title={props.title}
      caption={[props.caption]}
      terrain={props.terrain}
      figures={
        <Figure label={t`Mines left`} icon={icons.flag}>
          {size.mines.length - shown.marked}
        </Figure>
      }
      sheet={sheet()}
      controls={
        task && (
          <>
            <Button label={t`Hint`} icon={icons.hint} shape="stack" onClick={hint} />
            <Button
              label={t`Flag mode`}
              icon={icons.flag}
              shape="stack"
              pressed={flagging.value}
              onClick={toggleFlagging}
            />
          </>
        )
      }
    >
      <Board
        size={size}
        faces={facesOf(shown)}
        turned={isShownTurned()}
        start={start.near}
        picture={{ around: clues, guess }}
        {...beatOnBoard(reply?.beats, page.value)}
        tool={flagging.value ? 'flag' : 'dig'}
        onIntent={task && attempts.attempt}
        onToolKey={(tool) => tool === 'flag' && toggleFlagging()}
        handle={board}
        showNames
      />
    </GameLayout>
  );
}
