import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import { useRemembered } from '../../../ui/useRemembered';
import type { Beat } from '../../coach/beat';
import { say, type CoachMessage } from '../../coach/coachMessages';
import { positionWithFlags } from '../../coach/exercise';
import { MINES_ROUTES } from '../../routes';
import { cellName, type Cell } from '../../rules/field';
import { facesOf } from '../../rules/visible';
import { scoreOf, type Result } from '../../rush/records';
import { gameOf, MAX_STRIKES, RUN_MS, type Question } from '../../rush/run';
import { bestScore, isBest } from '../../rush/summary';
import type { RushEnding } from '../../session/rush';
import { coachText } from '../../wording/coachText';
import { LESSON_TITLES } from '../../wording/lessonText';
import { askWorker } from '../askWorker';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard } from '../beats/onBoard';
import { Board } from '../board/Board';
import { Dial } from './Dial';
import { MinesLeft, TERRAIN } from './RunView';
import styles from './Rush.module.css';
import { rushStore } from './store';

/** A miss has the cell that was dug, and the position that was up at the end has none. */
type Unsolved = Question & { readonly cell?: Cell };
type Beats = readonly Beat<CoachMessage>[];

/** What was wrong with the dig, and then the hint. */
async function beatsFor(unsolved: Unsolved): Promise<Beats> {
  const { cell } = unsolved;
  const position = positionWithFlags(gameOf(unsolved));
  const [critique, hint] = await Promise.all([
    cell === undefined ? undefined : askWorker('critique', { position, action: 'dig', cell }),
    askWorker('analyse', { position, near: cell }),
  ]);
  return [...(critique?.beats.slice(0, 1) ?? []), ...hint.beats];
}

/** The score, and each position that was not solved with its hint. */
export function RunEnd(props: RushEnding & { readonly onAgain: () => void }): JSX.Element {
  const { result, replay, onAgain } = props;
  const { misses, unanswered } = replay;
  const list: readonly Unsolved[] = unanswered ? [...misses, unanswered] : misses;
  const chosen = useRemembered(`miss of ${result.id}`, v.number(), 0);
  const page = useSignal(0);
  const [allBeats, setAllBeats] = useState<Beats[]>();
  useEffect(() => {
    const failed = (): Beats => [{ sentence: say('notChecked'), picture: {} }];
    void Promise.all(list.map((each) => beatsFor(each).catch(failed))).then(setAllBeats);
  }, []);

  const at = chosen.value;
  const shown = list.at(at);
  const game = shown && gameOf(shown);
  const beats = allBeats?.at(at);
  const { picture, story } = beatOnBoard(beats, page.value);
  // What was wrong with a dig is told over the whole position, with none of it faded.
  const isRuling = at < misses.length && page.value === 0;

  function nameAt(index: number): string {
    const number = index + 1;
    return index < misses.length ? t`Miss ${number}` : t`Unanswered`;
  }

  function choose(index: number): void {
    page.value = 0;
    chosen.value = index;
  }

  const onward = {
    label: at + 1 < misses.length ? t`Next miss` : t`Next position`,
    onClick: () => choose(at + 1),
  };
  return (
    <GameLayout
      title={t`Rush`}
      caption={shown && [nameAt(at), LESSON_TITLES[shown.pattern]()]}
      terrain={TERRAIN}
      figures={game && <MinesLeft game={game} />}
      sheet={
        <>
          <Outcome result={result} strikes={misses.length} />
          <div class={game && styles.hint}>
            {game && beats && (
              <BeatSheet
                {...{ beats, page }}
                wording={coachText}
                nameOf={(cell) => cellName(game.board, cell)}
                offer={at + 1 < list.length ? onward : undefined}
              />
            )}
          </div>
        </>
      }
      controls={
        <>
          {list.length > 1 &&
            list.map((_, index) => (
              <Button
                label={nameAt(index)}
                icon={index < misses.length ? icons.close : icons.clock}
                shape="stack"
                pressed={index === at}
                onClick={() => choose(index)}
              />
            ))}
          {misses.length > 0 && (
            <Button
              label={t`Drill your mistakes`}
              text={t({
                message: 'Drill',
                comment: 'A verb: practise a lesson on endless positions',
              })}
              icon={icons.drill}
              shape="stack"
              href={MINES_ROUTES.mistakes.href({ gameId: result.id })}
            />
          )}
          <Button
            label={t`Play again`}
            icon={icons.restart}
            shape="stack"
            class={styles.again}
            onClick={onAgain}
          />
        </>
      }
    >
      {game ? (
        <Board
          key={game.board.width}
          size={game.board}
          faces={facesOf(game)}
          picture={picture}
          story={isRuling ? undefined : story}
        />
      ) : (
        <Dial />
      )}
    </GameLayout>
  );
}

function Outcome({ result, strikes }: { result: Result; strikes: number }): JSX.Element {
  const summary = rushStore().summary.value;
  const [score, best] = [scoreOf(result), bestScore(summary)];
  const isNewBest = isBest(summary, result);
  const otherwise = result.time >= RUN_MS ? t`Time’s up` : t`Run ended`;
  const standing = isNewBest ? t`A new best!` : best > 0 && t`Your best is ${best}.`;
  return (
    <div class={styles.outcome}>
      <Sheet
        title={strikes >= MAX_STRIKES ? t`Three strikes` : otherwise}
        description={t`Score ${score}.`}
        takesFocus
      >
        <div class={classes(styles.score, isNewBest && styles.gold)}>
          <small aria-hidden="true">{t`Score`}</small>
          <span role="group" aria-label={t`Score`}>
            {score}
          </span>
        </div>
        <small>{standing || t`Each hint shows what was there to find.`}</small>
      </Sheet>
    </div>
  );
}
