import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { go } from '../../../platform/route';
import { Actions, Button } from '../../../ui/Button';
import { GameLayout } from '../../../ui/GameLayout';
import * as icons from '../../../ui/icons';
import { ShareButton } from '../../../ui/ShareButton';
import { useShortcuts } from '../../../ui/useEvent';
import { useRemembered } from '../../../ui/useRemembered';
import type { CoachMessage } from '../../coach/coachMessages';
import { isWorthDrilling } from '../../coach/mistakeSearch';
import { notProvenPicture } from '../../coach/notProven';
import { longPauses, type Judgement, type Verdict } from '../../coach/verdicts';
import { writePosition } from '../../formats/minePosition';
import { logSpecOf } from '../../modes/mode';
import { isWin, type Result } from '../../modes/records';
import { regionOfBoard } from '../../modes/regions';
import { MINES_ROUTES } from '../../routes';
import { cellName, type Cell } from '../../rules/field';
import type { GameRecord } from '../../rules/move';
import { facesOf, positionOf, withMinesHidden } from '../../rules/visible';
import { coachText } from '../../wording/coachText';
import { BeatSheet } from '../beats/BeatSheet';
import { beatOnBoard } from '../beats/onBoard';
import { Board } from '../board/Board';
import { isTurned } from '../board/direction';
import { useCloseUp } from '../board/useCloseUp';
import { expertFigures } from '../expert';
import { RaceButton } from '../play/RaceButton';
import { dressingOf } from '../puzzle/dressing';
import { playFrom } from '../replays';
import { minesStore } from '../store';
import type { Moment } from './Badges';
import { Counts } from './Counts';
import { MoveSheet } from './MoveSheet';
import { PaceSheet } from './PaceSheet';
import styles from './Review.module.css';
import { useAnalysis } from './useAnalysis';
import { useGameAt, useJudging, useSlowSpots } from './useReview';

interface ReviewProps {
  readonly result: Result;
  readonly record: GameRecord;
  /** The move whose proof is up at first. */
  readonly opensOn?: number;
}

const PROOF_TITLES: Record<Verdict, () => string> = {
  safe: () => t`Why it was safe`,
  proven: () => t`Why it was safe`,
  lucky: () => t`What was safe`,
  forced: () => t`The best guess`,
  mistake: () => t`What went wrong`,
};

function proofTitle(judgement: Judgement | undefined): string {
  if (!judgement) return t`The way on`;
  // A forced guess that went off is told as any other hit is.
  return PROOF_TITLES[judgement.hit ? 'mistake' : judgement.verdict]();
}

const ODDS_ICON = 'M5 19 19 5M7.5 5a2.5 2.5 0 1 0 .01 0m9 9a2.5 2.5 0 1 0 .01 0';
const PACE_ICON = 'M4 4v16h16M7 16l4-6h4l5-6';
const SKIP_ICON = 'm6 5 8 7-8 7m12-14v14';

const goToMoveLabel = (number: number): string => t`Go to move ${number}`;

/** A finished game. The board shows the position before the move that is being looked at. */
export function Review({ result, record, opensOn }: ReviewProps): JSX.Element {
  const { moves } = record;
  const { provenOnly: isPuzzle, relaxed } = record.rules;
  const fatalMove = result.outcome === 'lost' ? moves.length - 1 : undefined;
  const shown = useRemembered('move', v.number(), opensOn ?? 0);
  /** The move whose proof is up. Going to another move takes the proof down. */
  const proofAt = useRemembered('proof', v.optional(v.number()), opensOn);
  const page = useRemembered('page', v.number(), 0);
  const showsOdds = useRemembered('odds', v.boolean(), false);
  const closeUp = useCloseUp(result.id);
  const hasPace = expertFigures.value && !isPuzzle && !relaxed && result.time > 0;
  const wantsPace = useRemembered('pace', v.boolean(), opensOn === undefined);
  const showsPace = hasPace && wantsPace.value;

  const at = shown.value;
  const move = moves.at(at);
  const game = useGameAt(record, at);
  const { board } = game;
  const { judgements, isComplete } = useJudging(record);
  const pauses = useMemo(() => longPauses(relaxed ? [] : moves), [record]);
  const slowSpots = useSlowSpots(record, hasPace);
  const judgement = judgements.get(at);
  const isProving = proofAt.value === at;
  const analysis = useAnalysis(
    game,
    move?.cell,
    judgement,
    isProving || showsOdds.value || pauses.has(at),
  );
  const hit = judgement?.hit && judgement;
  // Which proof bears on a move depends on its verdict, so the proof waits for that.
  const proof = isProving && (judgement ?? isComplete) && analysis;
  const beats = proof ? (proof.whyHit ?? proof.beats) : undefined;

  const hidesMines =
    logSpecOf(result.kind).hidesMines?.(result.kind, minesStore.summary.value) ??
    record.rules.hidesMines;
  const dressing = useMemo(() => (isPuzzle ? dressingOf(record.board) : undefined), [record]);
  const turned = !isPuzzle && isTurned(board);
  const nameOf = (cell: Cell): string => cellName(board, cell, turned);
  const textOf = (message: CoachMessage): string => coachText(message, nameOf);
  const moments = new Map<number, Moment>(Array.from(pauses.keys(), (index) => [index, 'pause']));
  moves.forEach(({ action }, index) => action === 'stop' && moments.set(index, 'stop'));
  for (const { move, verdict } of judgements.values())
    if (verdict !== 'proven' && verdict !== 'safe') moments.set(move, verdict);

  function visit(index: number, withProof = false): void {
    page.value = 0;
    proofAt.value = withProof ? index : undefined;
    shown.value = index;
  }

  function togglePace(): void {
    wantsPace.value = isProving || !showsPace;
    visit(at);
  }

  function nextMoment(): void {
    wantsPace.value = false;
    const later = [...moments.keys()].filter((index) => index > at);
    visit(Math.min(...(later.length > 0 ? later : moments.keys())));
  }

  const drill = (): void => go(MINES_ROUTES.mistake.path({ gameId: result.id, move: at + 1 }));

  useShortcuts({ escape: () => (showsPace && !isProving ? togglePace() : visit(at)) });

  const planted = judgement?.wrongFlag?.move;
  const toFlag = planted !== undefined && (
    <Button label={goToMoveLabel(planted + 1)} icon={icons.flag} onClick={() => visit(planted)} />
  );
  const why = move && (
    <Button label={t`Why?`} icon={icons.hint} look="quiet" onClick={() => visit(at, true)} />
  );
  const sheet = beats ? (
    <BeatSheet
      title={at === fatalMove ? t`Why you lost` : proofTitle(judgement)}
      offer={
        judgement && isWorthDrilling(game, judgement)
          ? { label: t`Drill this`, onClick: drill }
          : { label: t`Done`, onClick: () => visit(at) }
      }
      wording={coachText}
      onClose={() => visit(at)}
      {...{ beats, page, nameOf }}
    >
      {toFlag && <Actions>{toFlag}</Actions>}
    </BeatSheet>
  ) : showsPace ? (
    <PaceSheet {...{ result, record, slowSpots, at, nameOf }} onPick={visit} onClose={togglePace}>
      {why}
    </PaceSheet>
  ) : (
    <MoveSheet
      {...{ result, record, game, shown, judgement, moments, textOf }}
      pause={pauses.get(at)}
      proof={analysis?.beats}
      isJudged={isComplete}
      onPick={visit}
    >
      {why}
      {!move && fatalMove !== undefined && (
        <Button label={t`Why did I lose?`} look="quiet" onClick={() => visit(fatalMove, true)} />
      )}
    </MoveSheet>
  );

  const moveCount = moves.length;
  const number = Math.min(at + 1, moveCount);
  const found = pauses.has(at) ? { safe: analysis?.beats.at(-1)!.picture.safe?.slice(0, 1) } : {};
  const moveCell = move?.action === 'hint' ? undefined : move?.cell;
  const isStop = move?.action === 'stop' && !showsOdds.value;
  const stopped = useMemo(
    () => (isStop ? notProvenPicture(game, move.cell) : undefined),
    [game, isStop],
  );
  const stack = { shape: 'stack', disabled: game.status !== 'playing' } as const;
  return (
    <GameLayout
      title={t`Review`}
      caption={[isComplete ? t`Move ${number} of ${moveCount}` : t`Judging…`]}
      terrain={isPuzzle ? regionOfBoard(board) : logSpecOf(result.kind).terrainOf?.(result.kind)}
      figures={<Counts judgements={[...judgements.values()]} record={record} />}
      tools={
        // A puzzle has no race, and the format has no way to write one.
        !isPuzzle && (
          <>
            <ShareButton
              label={t`Copy position`}
              look="quiet"
              shape="icon"
              text={writePosition(positionOf(game), turned)}
              copyOnly
            />
            {isWin(result) && (
              <RaceButton
                gameId={result.id}
                isReply={Boolean(logSpecOf(result.kind).rivalOf)}
                look="quiet"
                shape="icon"
              />
            )}
          </>
        )
      }
      sheet={sheet}
      controls={
        <>
          {hasPace && (
            <Button
              label={t`Pace`}
              icon={PACE_ICON}
              class={styles.short}
              shape="stack"
              pressed={showsPace && !beats}
              onClick={togglePace}
            />
          )}
          <Button
            label={t`Next moment`}
            icon={SKIP_ICON}
            shape="stack"
            disabled={moments.size === 0}
            onClick={nextMoment}
          />
          <Button
            label={t`Odds`}
            icon={ODDS_ICON}
            class={styles.short}
            shape="stack"
            pressed={showsOdds.value}
            onClick={() => (showsOdds.value = !showsOdds.value)}
          />
          <Button
            label={t`Play from here`}
            icon={icons.play}
            {...stack}
            onClick={() => void playFrom(result.id, at)}
          />
        </>
      }
    >
      <Board
        size={board}
        faces={facesOf(withMinesHidden(game, hidesMines))}
        turned={turned}
        start={board.start}
        picture={stopped ?? { ...found, move: hit ? hit.cell : moveCell }}
        {...beatOnBoard(beats, page.value)}
        odds={showsOdds.value ? analysis?.probabilities : undefined}
        {...{ dressing, closeUp }}
        isCramped={showsPace}
        showNames
      />
    </GameLayout>
  );
}
