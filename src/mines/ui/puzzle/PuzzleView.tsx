import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { GameLayout } from '../../../ui/GameLayout';
import { specOf } from '../../modes/mode';
import { ideasIn, PLACES, regionOfBoard } from '../../modes/regions';
import type { Board as Puzzle } from '../../rules/board';
import { cellName, type Cell } from '../../rules/field';
import { facesOf } from '../../rules/visible';
import { beatOnBoard } from '../beats/onBoard';
import { Board, type BoardHandle, type Zooming } from '../board/Board';
import type { BoardIntent } from '../board/intents';
import { useCloseUp } from '../board/useCloseUp';
import { boardInput } from '../play/boardInput';
import { HintSheet } from '../play/CoachSheets';
import { Controls } from '../play/Controls';
import { respond } from '../play/feedback';
import type { GameViewProps } from '../play/GameView';
import { HelpDialog } from '../play/HelpDialog';
import { GiveUpSheet, NoHintSheet } from '../play/Questions';
import { MinesLeft } from '../play/StatusFigures';
import { BarTools, ToolsSheet } from '../play/Tools';
import { useCommands } from '../play/useCommands';
import { useHint } from '../play/useHint';
import { useKeptRoom } from '../play/useKeptRoom';
import { useProven } from '../play/useProven';
import { flagByChord } from '../settings';
import { titleOf } from '../title';
import { dressingOf } from './dressing';
import { Note } from './Note';
import { PuzzleResult } from './PuzzleResult';
import { SharePuzzle } from './SharePuzzle';
import { useReferee } from './useReferee';

/** A puzzle, with everything around it. It has no clock and no life to lose, and is never turned. */
export function PuzzleView({ session, onReplace }: GameViewProps): JSX.Element {
  const { mode } = session;
  const spec = specOf(mode);
  const ending = session.ending.value;
  const game = session.game.value;
  const dressing = useMemo(() => dressingOf(game.board), [game.board]);
  const region = useMemo(() => spec.region?.(mode) ?? regionOfBoard(game.board), [session]);
  const hint = useHint(session);
  const commands = useCommands(session, hint, onReplace);
  const { tool, panel, pencil, run: onCommand } = commands;
  const { stopped, play } = useReferee(session);
  const board = useRef<BoardHandle>(null);
  const zooming = useSignal<Zooming>();
  const proven = useProven(session);
  const closeUp = useCloseUp(session.save.peek().id);
  const [keepsRoom, keepRoom] = useKeptRoom(Boolean(hint.shown ?? ending ?? panel));
  const nameOf = (cell: Cell): string => cellName(game.board, cell);
  const closePanel = (): void => commands.open();
  const dismissStop = (): void => void (stopped.value = undefined);

  useLayoutEffect(dismissStop, [hint.shown, pencil.isOn.value, pencil.picture.value === undefined]);

  function onIntent(intent: BoardIntent): void {
    const move = play(intent, nameOf);
    if (move?.action === 'stop') hint.close();
    else if (move) respond(board.current, session.game.peek(), move, nameOf);
  }

  function sheet(): ComponentChildren {
    if (panel === 'tools') return <ToolsSheet {...{ session, board, commands }} />;
    if (ending) return <PuzzleResult {...{ session, ending, onCommand }} />;
    if (panel === 'restart' || panel === 'newGame') {
      return (
        <GiveUpSheet
          how={panel}
          cost={t`What you have dug here will not be kept.`}
          commands={commands}
        />
      );
    }
    if (hint.trouble) return <NoHintSheet hint={hint} />;
    if (hint.shown) return <HintSheet shown={hint.shown} {...{ hint, nameOf, onIntent }} />;
    return (
      <Note
        idea={phraseText(PLACES[region].idea)}
        isStopped={Boolean(stopped.value)}
        isPencilOn={pencil.isOn.value}
        onDismiss={dismissStop}
      />
    );
  }

  return (
    <GameLayout
      title={titleOf(mode)}
      caption={spec.caption?.(mode).map(phraseText)}
      terrain={region}
      figures={<MinesLeft {...{ session, pencil }} />}
      tools={<BarTools {...{ session, board, commands }} />}
      controls={!ending && <Controls {...{ session, commands, zooming }} canHint={hint.canAsk} />}
      sheet={sheet()}
      keepsRoom={keepsRoom}
    >
      <Board
        size={game.board}
        faces={facesOf(game)}
        isCleared={game.status === 'won'}
        {...beatOnBoard(hint.shown?.beats, hint.page.value)}
        sketch={stopped.value ?? pencil.picture.value}
        {...(!ending && boardInput({ hint, pencil, board, keepRoom, nameOf, onIntent }))}
        flagByChord={flagByChord.value}
        onToolKey={onCommand}
        isCramped={keepsRoom || Boolean(hint.shown ?? ending ?? panel ?? hint.trouble)}
        handle={board}
        {...{ dressing, tool, closeUp, zooming, proven }}
      />
      {panel === 'help' && <HelpDialog ideas={ideaTexts(game.board)} onClose={closePanel} />}
      {panel === 'share' && <SharePuzzle session={session} onClose={closePanel} />}
    </GameLayout>
  );
}

function ideaTexts(puzzle: Puzzle): string[] {
  return (['orchard', ...ideasIn(puzzle)] as const).map((region) =>
    phraseText(PLACES[region].idea),
  );
}
