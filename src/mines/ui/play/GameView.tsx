import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { boardAsBegun } from '../../modes/boardAgain';
import { specOf } from '../../modes/mode';
import type { Save } from '../../modes/records';
import { cellName, type Cell } from '../../rules/field';
import { causesOfLoss, facesOf } from '../../rules/visible';
import type { Session } from '../../session/session';
import { hintText, offerCaption } from '../../wording/hintText';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard } from '../beats/onBoard';
import { Board, type BoardHandle, type BoardProps } from '../board/Board';
import { isTurned } from '../board/direction';
import type { BoardIntent } from '../board/intents';
import { useCloseUp } from '../board/useCloseUp';
import { flagByChord, questionMarks } from '../settings';
import { captionOf } from './caption';
import { Controls } from './Controls';
import { respond } from './feedback';
import styles from './Play.module.css';
import { GiveUpSheet, NoHintSheet } from './Questions';
import { ResultSheet } from './ResultSheet';
import { StatusFigures } from './StatusFigures';
import { Tip } from './Tip';
import { BarTools, ToolsSheet } from './Tools';
import { useCommands } from './useCommands';
import { useHint } from './useHint';

const HelpDialog = lazy(() => import('./HelpDialog'), 'HelpDialog');
const ShareDialog = lazy(() => import('./ShareDialog'), 'ShareDialog');

interface GameViewProps {
  readonly session: Session;
  /** The player wants another game in this one's place: the one given, or else a new one. */
  readonly onReplace: (save?: Save) => void;
}

/** One game of Mines, with everything around it. */
export function GameView({ session, onReplace }: GameViewProps): JSX.Element {
  const { mode } = session;
  const spec = specOf(mode);
  // Most moves change none of these, and so render only the board and the figures that they alter.
  const paused = session.paused.value;
  const ending = session.ending.value;
  const awaitsFirstDig = session.awaitsFirstDig.value;
  const field = session.board.value;
  const save = session.save.peek();
  const hint = useHint(session);
  const commands = useCommands(session, hint, onReplace);
  const { tool, panel, run: onCommand } = commands;
  const board = useRef<BoardHandle>(null);
  const closeUp = useCloseUp(save.id);
  const turned = isTurned(field);
  const nameOf = (cell: Cell): string => cellName(field, cell, turned);
  const closePanel = (): void => commands.open();

  function onIntent(intent: BoardIntent): void {
    const before = session.game.peek();
    session.move(intent);
    const after = session.game.peek();
    if (after !== before) respond(board.current, after, intent, nameOf);
  }

  function sheet(): ComponentChildren {
    if (panel === 'tools') return <ToolsSheet board={board} commands={commands} />;
    if (ending) return <ResultSheet {...{ session, ending, onCommand }} />;
    if (panel === 'restart' || panel === 'newGame')
      return <GiveUpSheet how={panel} commands={commands} />;
    if (paused) return null;
    if (hint.trouble) return <NoHintSheet hint={hint} />;
    if (hint.shown) {
      const { beats, offer } = hint.shown;
      return (
        <BeatSheet
          {...{ beats, nameOf }}
          page={hint.page}
          wording={hintText}
          offer={{
            label: hintText(offer, nameOf),
            text: offerCaption(offer),
            onClick: () => hint.accept().forEach(onIntent),
          }}
          onClose={hint.close}
        />
      );
    }
    return spec.hasTips?.(mode) && <Tip session={session} tool={tool} />;
  }

  return (
    <GameLayout
      title={phraseText(spec.title(mode))}
      caption={useMemo(() => captionOf(session), [field, awaitsFirstDig])}
      terrain={spec.tier?.(mode) ?? 0}
      figures={<StatusFigures session={session} />}
      tools={<BarTools board={board} commands={commands} isOver={Boolean(ending)} />}
      controls={
        !ending && (
          <Controls
            {...{ tool, paused, onCommand }}
            canHint={hint.canAsk}
            hasNewGame={spec.isFreePlay ?? false}
            hasQuestions={questionMarks.value}
          />
        )
      }
      sheet={sheet()}
    >
      <div class={paused ? styles.covered : undefined}>
        <LiveBoard
          session={session}
          size={field}
          start={field.start}
          {...beatOnBoard(hint.shown?.beats, hint.page.value)}
          mustShow={causesOfLoss(session.game.peek())}
          onIntent={ending || paused ? undefined : onIntent}
          flagByChord={flagByChord.value}
          onToolKey={onCommand}
          handle={board}
          {...{ turned, tool, closeUp }}
        />
      </div>
      {paused && (
        <div class={styles.paused}>
          <h2>{t`Paused`}</h2>
          <Button
            label={t`Resume`}
            icon={icons.play}
            look="primary"
            onClick={() => onCommand('pause')}
          />
        </div>
      )}
      {panel === 'help' && <HelpDialog onClose={closePanel} />}
      {panel === 'share' && (
        <ShareDialog
          board={awaitsFirstDig ? null : boardAsBegun(save.record)}
          onClose={closePanel}
        />
      )}
    </GameLayout>
  );
}

function LiveBoard({
  session,
  ...props
}: Omit<BoardProps, 'faces'> & { session: Session }): JSX.Element {
  return <Board {...props} faces={facesOf(session.game.value)} />;
}
