import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { boardAsBegun } from '../../modes/classic';
import type { Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import { hintAllowance, isFreePlay, tierOf, titleOf } from '../../modes/terms';
import { flagTargets } from '../../rules/game';
import { cellName, type Cell } from '../../rules/field';
import type { Intent } from '../../rules/move';
import { causesOfLoss, facesOf } from '../../rules/visible';
import { Board, type BoardHandle, type BoardProps } from '../board/Board';
import { isTurned } from '../board/direction';
import { useCloseUp } from '../board/useCloseUp';
import { flagByChord, questionMarks } from '../settings';
import { captionOf } from './caption';
import { Controls } from './Controls';
import { respond } from './feedback';
import { HintSheet } from './HintSheet';
import styles from './Play.module.css';
import { GiveUpSheet, NoHintSheet } from './Questions';
import { ResultSheet } from './ResultSheet';
import type { Session } from './session';
import { StatusFigures } from './StatusFigures';
import { Tip } from './Tip';
import { BarTools, ToolsSheet } from './Tools';
import { useCommands } from './useCommands';
import { useHint } from './useHint';
import { useSession } from './useSession';

const HelpDialog = lazy(() => import('./extras'), 'HelpDialog');
const ShareDialog = lazy(() => import('./extras'), 'ShareDialog');

interface TableProps {
  readonly mode: Mode;
  readonly opened: Save;
  /** The player wants another game in this one's place: the one given, or else a new one. */
  readonly onReplace: (save?: Save) => void;
  /** Another tab has changed the game at this address, or ended it. */
  readonly onChangedElsewhere: (save?: Save) => void;
  readonly onMoveCount?: (count: number) => void;
}

/** One game of Mines, with everything around it. */
export function Table({ mode, opened, onReplace, ...props }: TableProps): JSX.Element {
  const session = useSession(mode, opened, props.onChangedElsewhere);
  const paused = session.paused.value;
  useLayoutEffect(
    () => session.standing.subscribe(({ save }) => props.onMoveCount?.(save.record.moves.length)),
    [],
  );
  // Most moves change none of these, and so render only the board and the figures that they alter.
  const ending = useComputed(() => session.standing.value.ending).value;
  const isBlank = useComputed(() => session.awaitsFirstDig(session.standing.value.game)).value;
  const standing = session.standing.peek();
  const { game, save } = standing;
  const hint = useHint(session, hintAllowance(mode));
  const commands = useCommands(session, hint, isFreePlay(mode), onReplace);
  const { tool, panel, run: onCommand } = commands;
  const board = useRef<BoardHandle>(null);
  const closeUp = useCloseUp(save.id);
  const turned = isTurned(game.board);
  const nameOf = (cell: Cell): string => cellName(game.board, cell, turned);
  const closePanel = (): void => commands.open();

  function onIntent(asked: Intent): void {
    const before = session.standing.peek().game;
    const mayFlag = asked.action === 'chord' && flagByChord.value;
    const flags = mayFlag && flagTargets(before, asked.cell).length > 0;
    const intent: Intent = flags ? { ...asked, action: 'flagAround' } : asked;
    session.move(intent);
    const after = session.standing.peek().game;
    if (after !== before) respond(board.current, after, intent, nameOf);
  }

  function sheet(): ComponentChildren {
    if (panel === 'tools') return <ToolsSheet board={board} commands={commands} />;
    if (ending) return <ResultSheet {...{ mode, standing, ending, onCommand }} />;
    if (panel === 'restart' || panel === 'newGame')
      return <GiveUpSheet how={panel} commands={commands} />;
    if (paused) return null;
    if (hint.trouble) return <NoHintSheet hint={hint} />;
    if (hint.shown) {
      const onAccept = (): void => hint.accept().forEach(onIntent);
      return (
        <HintSheet
          hint={hint.shown}
          page={hint.page}
          onClose={hint.close}
          {...{ nameOf, onAccept }}
        />
      );
    }
    const teaches = mode.type === 'level' && mode.level === 1;
    return teaches && <Tip session={session} tool={tool} />;
  }

  return (
    <GameLayout
      title={titleOf(mode)}
      caption={useMemo(() => captionOf(mode, save, isBlank), [game.board, isBlank])}
      terrain={tierOf(mode)}
      figures={<StatusFigures session={session} hintAllowance={hintAllowance(mode)} />}
      tools={<BarTools board={board} commands={commands} isOver={Boolean(ending)} />}
      controls={
        !ending && (
          <Controls
            {...{ tool, paused, onCommand }}
            canHint={hint.canAsk}
            hasNewGame={isFreePlay(mode)}
            hasQuestions={questionMarks.value}
          />
        )
      }
      sheet={sheet()}
    >
      <div class={paused ? styles.covered : undefined}>
        <LiveBoard
          session={session}
          size={game.board}
          start={game.board.start}
          marks={hint.shown?.pages[hint.page.value]}
          mustShow={causesOfLoss(game)}
          showNames={Boolean(hint.shown)}
          onIntent={ending || paused ? undefined : onIntent}
          onToolKey={onCommand}
          handle={board}
          {...{ turned, tool, closeUp }}
        />
      </div>
      {paused && (
        <div class={styles.paused}>
          <h2>Paused</h2>
          <Button
            label="Resume"
            icon={icons.play}
            look="primary"
            onClick={() => onCommand('pause')}
          />
        </div>
      )}
      {panel === 'help' && <HelpDialog onClose={closePanel} />}
      {panel === 'share' && (
        <ShareDialog board={isBlank ? null : boardAsBegun(save.record)} onClose={closePanel} />
      )}
    </GameLayout>
  );
}

function LiveBoard({
  session,
  ...props
}: Omit<BoardProps, 'faces'> & { session: Session }): JSX.Element {
  return <Board {...props} faces={facesOf(session.standing.value.game)} />;
}
