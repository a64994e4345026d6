import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Terrain } from '../../../lib/terrain';
import { melody, playSound } from '../../../platform/sound';
import { Actions, Button } from '../../../ui/Button';
import { Figure } from '../../../ui/Figure';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import { useShortcuts } from '../../../ui/useEvent';
import type { Beat } from '../../coach/beat';
import type { CoachMessage } from '../../coach/coachMessages';
import type { Exercise } from '../../coach/exercise';
import { gestureBeat, taskBeat } from '../../coach/taskBeats';
import { cellName, type Cell } from '../../rules/field';
import { facesOf } from '../../rules/visible';
import { coachText } from '../../wording/coachText';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard, pageWithin } from '../beats/onBoard';
import { Board, type BoardHandle } from '../board/Board';
import { isTurned } from '../board/direction';
import { respond } from '../play/feedback';
import { FlagModeButton } from '../play/FlagModeButton';
import { attemptsAt, type Reply } from './attempts';
import styles from './Learn.module.css';
import { TaskSheet } from './TaskSheet';

interface ExerciseViewProps {
  readonly title: string;
  readonly caption: string;
  readonly terrain?: Terrain;
  /** For another exercise, give the component a new `key`. */
  readonly start: Exercise;
  /** What a lesson shows before it asks for anything. */
  readonly demonstration?: readonly Beat<CoachMessage>[];
  /** What a lesson leaves the player with. A drill has none. */
  readonly moral?: string;
  /** The player has been shown a hint, or why a move was wrong. */
  readonly onAided?: () => void;
  readonly onDone?: () => void;
  /** The ways on, once it is done. */
  readonly children: ComponentChildren;
}

const REPLY_TITLES: Record<Reply['kind'], () => string> = {
  demonstration: () => t({ message: 'Watch', comment: 'Heads the demonstration in a lesson' }),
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
  // A lesson's board is small enough either way, and its picture should survive a turn of the phone.
  const isShownTurned = (): boolean => !moral && isTurned(size);
  const nameOf = (cell: Cell): string => cellName(size, cell, isShownTurned());
  const demonstration: Reply | null = props.demonstration
    ? { kind: 'demonstration', game: start.game, beats: props.demonstration }
    : null;

  const attempts = useMemo(
    () =>
      attemptsAt(start, demonstration, (intent, after) => {
        if (!after) return playSound(WRONG_SOUND);
        if (after.game.changed.includes(intent.cell) || intent.action === 'chord') {
          respond(board.current, after.game, intent, nameOf);
        }
        if (after.tasks.length > 0) return;
        playSound(DONE_SOUND);
        props.onDone?.();
      }),
    [],
  );
  const { page, show } = attempts;
  const reply = attempts.reply.value;
  const praise = attempts.praise.value;
  const exercise = attempts.exercise.value;
  const { game, tasks } = exercise;
  const task = tasks.at(0);
  const instruction = task && taskBeat(exercise, flagging.value);
  const beats = reply?.conclusion
    ? [...reply.beats, gestureBeat(exercise, reply.conclusion, flagging.value)]
    : reply?.beats;
  const hint = (): void =>
    reply?.kind === 'hint'
      ? void (page.value = pageWithin(beats!, page.value + 1))
      : attempts.hint();
  const toggleFlagging = (): void => void (flagging.value = !flagging.value);

  // Left on after the flags are done, Flag mode would turn the next tap into a slip.
  useEffect(() => void (flagging.value = false), [task?.goal]);
  useLayoutEffect(() => {
    if (reply?.kind === 'hint' || reply?.kind === 'wrong') props.onAided?.();
  }, [reply]);
  useShortcuts({ h: hint, escape: () => show(null) });

  function sheet(): JSX.Element {
    if (reply && beats) {
      const close = (): void => show(null);
      return (
        <BeatSheet
          title={REPLY_TITLES[reply.kind]()}
          offer={{ label: task ? t`Try it` : t`Done`, onClick: close }}
          wording={coachText}
          isInLesson
          onClose={close}
          {...{ beats, page, nameOf }}
        />
      );
    }
    if (task && instruction) {
      const onWatch = demonstration?.game === game ? () => show(demonstration) : undefined;
      return <TaskSheet {...{ game, task, nameOf, onWatch }} sentence={instruction.sentence} />;
    }
    const ruling = moral ? undefined : praise?.beats[0].sentence;
    return (
      <Sheet
        key="done"
        title={moral ? t`Lesson complete` : t`Well found`}
        description={ruling && coachText(ruling, nameOf)}
        takesFocus
      >
        <p>{ruling ? coachText(ruling, 'pointing') : (moral ?? t`That chord was safe.`)}</p>
        <Actions>
          {ruling && <Button label={t`Show why`} onClick={() => show(praise)} />}
          {props.children}
        </Actions>
      </Sheet>
    );
  }

  const shown = reply?.game ?? game;
  const { guess, move } = praise?.beats[0].picture ?? {};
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
      sheet={<div class={styles.slot}>{sheet()}</div>}
      controls={
        // They stay when there is nothing left to do, so that the board keeps its place.
        <>
          <Button label={t`Hint`} icon={icons.hint} shape="stack" disabled={!task} onClick={hint} />
          <FlagModeButton pressed={flagging.value} disabled={!task} onClick={toggleFlagging} />
        </>
      }
    >
      <Board
        size={size}
        faces={facesOf(shown)}
        turned={isShownTurned()}
        start={start.near}
        mustShow={start.near === undefined ? [] : [start.near]}
        toRead
        picture={instruction?.picture ?? { guess, move: moral ? undefined : move }}
        {...beatOnBoard(beats, page.value)}
        tool={flagging.value ? 'flag' : 'dig'}
        onIntent={task && attempts.attempt}
        onToolKey={(tool) => tool === 'flag' && toggleFlagging()}
        handle={board}
      />
    </GameLayout>
  );
}
