import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import { matchesMedia } from '../../../platform/screen';
import { Actions, Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { Sheet } from '../../../ui/Sheet';
import { useShortcuts } from '../../../ui/useEvent';
import { boardAsBegun } from '../../modes/classic';
import type { Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import { hintAllowance, isFreePlay, tierOf, titleOf } from '../../modes/terms';
import { flagTargets } from '../../rules/game';
import { cellName, type Cell } from '../../rules/grid';
import type { Intent } from '../../rules/move';
import { facesOf } from '../../rules/sight';
import { Board, type BoardHandle } from '../board/Board';
import { isTurned } from '../board/direction';
import type { Tool } from '../board/intents';
import { flagByChord, questionMarks } from '../settings';
import { captionOf } from './caption';
import { Controls, type Command } from './Controls';
import { respond } from './feedback';
import { HintSheet } from './HintSheet';
import styles from './Play.module.css';
import { ResultSheet } from './ResultSheet';
import { StatusFigures } from './StatusFigures';
import { Tip } from './Tip';
import { Tools } from './Tools';
import { useHint } from './useHint';
import { useSession } from './useSession';

const HelpDialog = lazy(() => import('./extras'), 'HelpDialog');
const ShareDialog = lazy(() => import('./extras'), 'ShareDialog');

const hasRoomForTools = matchesMedia('(min-width: 1000px) and (min-height: 501px)');

/** What the player has opened. `restart` and `newGame` are the questions that guard a game. */
type Panel = 'tools' | 'help' | 'share' | 'restart' | 'newGame';

interface TableProps {
  readonly mode: Mode;
  readonly opened: Save;
  /** Puts another game in this one's place: the one given, or else a new one. */
  readonly onReplace: (save?: Save) => void;
}

/** One game of Mines, with everything around it. */
export function Table({ mode, opened, onReplace }: TableProps): JSX.Element {
  const { session, paused, togglePause } = useSession(mode, opened, onReplace);
  const standing = session.standing.value;
  const { game, save, ending } = standing;
  const board = useRef<BoardHandle>(null);
  const chosenTool = useSignal<Tool>('dig');
  const panel = useSignal<Panel | undefined>(undefined);
  const hint = useHint(session, hintAllowance(mode));
  const tool = chosenTool.value === 'question' && !questionMarks.value ? 'dig' : chosenTool.value;
  const turned = isTurned(game.board);
  const nameOf = (cell: Cell): string => cellName(game.board, cell, turned);
  const open = (next?: Panel): void => void (panel.value = next);
  const close = (): void => open();

  function onIntent(asked: Intent): void {
    const before = session.standing.peek().game;
    const flags =
      asked.action === 'chord' && flagByChord.value && flagTargets(before, asked.cell).length > 0;
    const intent: Intent = flags ? { ...asked, action: 'flagAround' } : asked;
    session.move(intent);
    const after = session.standing.peek().game;
    if (after !== before) respond(board.current, after, intent, nameOf);
  }

  function replace(how: 'restart' | 'newGame'): void {
    session.giveUp();
    onReplace(how === 'restart' ? session.again() : undefined);
  }

  const obey = useRef<(command: Command) => void>(close);
  obey.current = (command) => {
    if (command === 'pause') togglePause();
    else if (command === 'hint') {
      close();
      if (!paused) hint.ask();
    } else if (command !== 'restart' && command !== 'newGame') {
      chosenTool.value = tool === command ? 'dig' : command;
    } else if (session.isUnderWay()) open(command);
    else replace(command);
  };
  const onCommand = useCallback((command: Command) => obey.current(command), []);

  // A second press of its key answers the question that the first one raised.
  const guarded = (how: 'restart' | 'newGame') => (event: KeyboardEvent) => {
    if (event.repeat) return;
    if (panel.value === how) replace(how);
    else onCommand(how);
  };
  useShortcuts({
    h: () => onCommand('hint'),
    p: togglePause,
    r: guarded('restart'),
    ...(isFreePlay(mode) && { n: guarded('newGame') }),
    '?': () => open('help'),
    escape: () => (panel.value ? close() : hint.close()),
  });

  function sheet(): ComponentChildren {
    const asking = panel.value;
    if (asking === 'tools') {
      return (
        <Sheet key={asking} title="More" onClose={close} takesFocus>
          <div class={styles.tools}>
            <Tools board={board} onOpen={open} shape="stack" look="plain" />
          </div>
        </Sheet>
      );
    }
    if (ending) return <ResultSheet {...{ mode, standing, ending, onCommand }} />;
    if (asking === 'restart' || asking === 'newGame') {
      return (
        <Sheet
          key={asking}
          title={asking === 'restart' ? 'Start this board again?' : 'Start a new game?'}
          takesFocus
        >
          <p>This game will count as played and not won.</p>
          <Actions>
            <Button label="Give up" look="danger" onClick={() => replace(asking)} />
            <Button label="Keep playing" look="primary" onClick={close} />
          </Actions>
        </Sheet>
      );
    }
    if (paused) return null;
    if (hint.trouble.value) {
      return (
        <Sheet title="No hint" onClose={hint.close}>
          <p role="alert">{hint.trouble} No hint was used.</p>
          <Button label="Retry" icon={icons.restart} onClick={hint.ask} />
        </Sheet>
      );
    }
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
    return teaches && <Tip game={game} moveCount={save.record.moves.length} />;
  }

  const isBlank = session.awaitsFirstDig();
  const caption = useMemo(() => captionOf(mode, save, isBlank), [game.board, isBlank]);
  const icon = { look: 'quiet', shape: 'icon' } as const;
  return (
    <GameLayout
      title={titleOf(mode)}
      caption={caption}
      terrain={tierOf(mode)}
      figures={
        <StatusFigures game={game} clock={session.clock} hintAllowance={hintAllowance(mode)} />
      }
      tools={
        <>
          {ending && (
            <Button
              label="Restart"
              icon={icons.restart}
              onClick={() => replace('restart')}
              {...icon}
            />
          )}
          {hasRoomForTools.value ? (
            <Tools board={board} onOpen={open} {...icon} />
          ) : (
            <Button
              label="More"
              icon={icons.more}
              expanded={panel.value === 'tools'}
              onClick={() => open(panel.value === 'tools' ? undefined : 'tools')}
              {...icon}
            />
          )}
        </>
      }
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
        <Board
          size={game.board}
          faces={facesOf(game)}
          start={game.board.start}
          marks={hint.shown?.pages[hint.page.value]}
          showNames={Boolean(hint.shown)}
          onIntent={ending || paused ? undefined : onIntent}
          onToolKey={onCommand}
          handle={board}
          {...{ turned, tool }}
        />
      </div>
      {paused && (
        <div class={styles.paused}>
          <h2>Paused</h2>
          <Button label="Resume" icon={icons.play} look="primary" onClick={togglePause} />
        </div>
      )}
      {panel.value === 'help' && <HelpDialog onClose={close} />}
      {panel.value === 'share' && (
        <ShareDialog board={isBlank ? null : boardAsBegun(save.record)} onClose={close} />
      )}
    </GameLayout>
  );
}
