import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../lib/format';
import { Refusal } from '../../lib/refusal';
import { linkTo } from '../../platform/route';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { GameLayout } from '../../ui/GameLayout';
import * as icons from '../../ui/icons';
import { Message } from '../../ui/Message';
import { ShareButton } from '../../ui/ShareButton';
import { useLoaded } from '../../ui/useLoaded';
import { stateOf } from '../rules/game';
import { addressOf, parsePosition } from '../rules/link';
import { sideOf } from '../rules/position';
import { Board } from './Board';
import { ContextMenu } from './ContextMenu';
import { FinishSheet } from './FinishSheet';
import { chosenSide, Options, Sizes } from './Options';
import { Session, type Source } from './session';
import { activityOf, SolverSheet } from './SolverSheet';
import styles from './TilesScreen.module.css';
import { useAdvice } from './useAdvice';
import { useCommands } from './useCommands';

/** `position` is the end of a `#/tiles/board/` address. */
export function TilesScreen({ position }: { readonly position?: string }): JSX.Element {
  let source: Source;
  try {
    source = position === undefined ? chosenSide.value : parsePosition(position);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return (
      <Message title="This board cannot be played" text={error.message} icon={icons.grid}>
        <Button label="Play Tiles" href="#/tiles" look="primary" />
      </Message>
    );
  }
  return <Loader source={source} />;
}

/** One size stays up until the next has loaded, so that the screen does not blink or lose focus. */
function Loader({ source }: { readonly source: Source }): JSX.Element | null {
  const latest = useRef<Session>(undefined);
  latest.current = useLoaded(() => Session.load(source), [String(source)]) ?? latest.current;
  return latest.current ? <Play session={latest.current} /> : null;
}

function Play({ session }: { readonly session: Session }): JSX.Element {
  useLayoutEffect(() => session.attach(), [session]);
  const [showsOptions, setShowsOptions] = useState(false);
  const advice = useAdvice(session);
  const { buttons, menu, viewing, closeReplay } = useCommands(session, advice);
  const game = session.game.value;
  const finish = session.finish.value;
  const side = sideOf(game.start);
  const { position, moves } = viewing ? stateOf(game, viewing.shown.value) : session.state.value;
  const { question, plan, progress, failed } = advice;
  const push = (cell: number): void => session.push(cell);

  const sheet = finish ? (
    <FinishSheet finish={finish} record={game} viewing={viewing} onCloseReplay={closeReplay} />
  ) : (
    (question === 'solve' || failed) && <SolverSheet advice={advice} onPush={push} />
  );

  return (
    <>
      <GameLayout
        title="Tiles"
        pageTitle={`Tiles: ${counted(moves, 'move')}`}
        caption={[
          `${side}×${side}`,
          session.linked && 'From a link',
          game.assisted && 'Assisted',
          question === 'hint' && progress !== null && activityOf(progress),
        ]}
        figures={
          <>
            <Figure label="Moves">{moves}</Figure>
            <Figure label="Time" icon={icons.clock}>
              {session.clock.text}
            </Figure>
          </>
        }
        tools={
          <>
            <ShareButton text={linkTo(addressOf(game.start))} look="quiet" shape="icon" />
            <Button
              label="Size and faces"
              icon={icons.settings}
              look="quiet"
              shape="icon"
              onClick={() => setShowsOptions(true)}
            />
          </>
        }
        controls={buttons.map((command) => (
          <Button
            {...command}
            shape="stack"
            look={finish && command === buttons.at(-1) ? 'primary' : 'plain'}
          />
        ))}
        sheet={sheet}
      >
        <div class={styles.table}>
          <Board
            key={side}
            position={position}
            hint={question ? plan?.route[0] : undefined}
            locked={finish !== null}
            onPush={push}
          />
          {/* A sheet lifts the board, and would bring these under the finger that opened it. */}
          {!sheet && <Sizes current={side} />}
        </div>
      </GameLayout>
      <ContextMenu commands={menu} />
      {showsOptions && <Options side={side} onClose={() => setShowsOptions(false)} />}
    </>
  );
}
