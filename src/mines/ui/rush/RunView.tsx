import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../lib/numbers';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Figure } from '../../../ui/Figure';
import { GameLayout } from '../../../ui/GameLayout';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import { MuteButton } from '../../../ui/MuteButton';
import { useShortcuts } from '../../../ui/useEvent';
import { cellName } from '../../rules/field';
import { play, type Game } from '../../rules/game';
import { facesOf } from '../../rules/visible';
import { gameOf, MAX_STRIKES, missesOf, scoreSoFar, type Answer } from '../../rush/run';
import type { RushSession } from '../../session/rush';
import { Board } from '../board/Board';
import type { BoardIntent } from '../board/intents';
import { FlagModeButton } from '../play/FlagModeButton';
import { respond } from '../play/feedback';
import { Cover } from './Cover';
import { respondToAnswer } from './feedback';
import styles from './Rush.module.css';
import { useSecondTap } from './useSecondTap';

export const TERRAIN = 'ridge';

export function MinesLeft({ game }: { readonly game?: Game }): JSX.Element {
  return (
    <Figure label={t`Mines left`} icon={icons.mine}>
      {game ? game.board.mines.length - game.marked : '–'}
    </Figure>
  );
}

/** A run from before its start until its end. */
export function RunView({ session }: { readonly session: RushSession }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const flagging = useSignal(false);
  const justGiven = useSignal<Answer>();
  const secondTap = useSecondTap();
  const run = session.run.value;
  const phase = session.phase.value;
  const isRunning = phase === 'running';
  // A position that is not being timed is nowhere in the page.
  const game = isRunning && run.position ? gameOf(run.position, run.notes) : undefined;
  const strikes = missesOf(run).length;
  const score = scoreSoFar(run);
  const latest = justGiven.value;

  const toggleFlagging = (): void => void (flagging.value = !flagging.value);
  const togglePause = (): void => (phase === 'paused' ? session.play() : session.pause());
  useShortcuts({ p: togglePause });
  // The cover took the focus with it. Were it given to the grid, a second Enter would dig.
  useLayoutEffect(() => stage.current?.focus({ preventScroll: true }), [Boolean(game)]);

  function onIntent(intent: BoardIntent): void {
    if (secondTap.isOn(intent.cell)) return;
    const before = session.run.peek();
    const answer = session.move(intent);
    const after = session.run.peek();
    if (answer) {
      secondTap.follow(intent.cell);
      justGiven.value = answer;
      respondToAnswer(after, answer);
    } else if (before.position && after.notes !== before.notes) {
      const noted = play(gameOf(before.position, before.notes), intent);
      respond(null, noted, intent, (cell) => cellName(noted.board, cell));
    }
  }

  return (
    <GameLayout
      title={t`Rush`}
      caption={[t`Dig one cell that you can prove is safe`]}
      terrain={TERRAIN}
      figures={
        <>
          <MinesLeft game={game} />
          <Figure label={t`Time left`} icon={icons.clock}>
            {session.timeLeft}
          </Figure>
          <Figure label={t`Score`} icon={icons.check}>
            {score}
          </Figure>
          <Strikes count={strikes} />
        </>
      }
      tools={<MuteButton />}
      controls={
        <>
          <Button
            label={t`Pause`}
            icon={icons.pause}
            shape="stack"
            pressed={phase === 'paused'}
            disabled={phase === 'ready'}
            onClick={togglePause}
          />
          <FlagModeButton pressed={flagging.value} disabled={!isRunning} onClick={toggleFlagging} />
        </>
      }
    >
      {game ? (
        <div ref={stage} tabIndex={-1}>
          <Board
            key={game.board.width}
            size={game.board}
            faces={facesOf(game)}
            tool={flagging.value ? 'flag' : 'dig'}
            onIntent={onIntent}
            onToolKey={(tool) => tool === 'flag' && toggleFlagging()}
          />
        </div>
      ) : (
        <Cover session={session} />
      )}
      {latest && (
        <div
          key={latest.diagram}
          class={classes(styles.verdict, !latest.isRight && styles.wrong)}
        />
      )}
    </GameLayout>
  );
}

function Strikes({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class={styles.strikes} role="group" aria-label={t`Strikes`} title={t`Strikes`}>
      <span class="unseen">{count}</span>
      {range(MAX_STRIKES).map((index) => (
        <i class={index < count ? styles.struck : undefined}>
          <Icon path={icons.close} />
        </i>
      ))}
    </span>
  );
}
