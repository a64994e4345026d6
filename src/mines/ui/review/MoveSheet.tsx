import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { clockTime, counted } from '../../../lib/format';
import { clamp } from '../../../lib/numbers';
import { ReplayControls } from '../../../ui/ReplayControls';
import { Sheet } from '../../../ui/Sheet';
import { tellFinding, tellJudgement, tellMove } from '../../coach/commentary';
import type { HintPage } from '../../coach/hintPages';
import { spell } from '../../coach/sentence';
import type { Judgement } from '../../coach/verdicts';
import { play, type Game } from '../../rules/game';
import type { Cell } from '../../rules/field';
import type { GameRecord } from '../../rules/move';
import { Badge, TimelineMarks, type Moment } from './Badges';
import styles from './Review.module.css';

interface MoveSheetProps {
  readonly record: GameRecord;
  /** The game before the move at `shown`. */
  readonly game: Game;
  readonly shown: Signal<number>;
  readonly judgement?: Judgement;
  /** Whether the worker has been through the whole game. */
  readonly isJudged: boolean;
  readonly firstDigIsSafe: boolean;
  /** How long the player thought before this move, if it was long. */
  readonly pause?: number;
  readonly proof?: readonly HintPage[];
  readonly moments: ReadonlyMap<number, Moment>;
  readonly nameOf: (cell: Cell) => string;
  readonly onPick: (move: number) => void;
  /** A button beside the heading. */
  readonly children: ComponentChildren;
}

/** A replay keeps the game's rhythm, but not its long waits or its bursts. */
const SHORTEST_WAIT_MS = 150;
const LONGEST_WAIT_MS = 2000;

const ENDINGS = { won: 'Cleared', lost: 'Game over', playing: 'Given up' };

/** The move that is about to be made, its verdict, and the controls of the replay. */
export function MoveSheet(props: MoveSheetProps): JSX.Element {
  const { game, shown, judgement, pause, proof, nameOf } = props;
  const { moves } = props.record;
  const move = moves.at(shown.value);
  const lines = [];
  if (pause) {
    lines.push(`You paused for ${counted(Math.round(pause / 1000), 'second')}.`);
    if (proof) lines.push(tellFinding(proof));
  }
  const isFree = judgement && props.firstDigIsSafe && !game.covers.includes('open');
  if (isFree) lines.push('Nothing can be proved yet, but the first dig is always safe.');
  else if (judgement) lines.push(tellJudgement(judgement));
  else if (!move) lines.push(`The last move came at ${clockTime(moves.at(-1)?.at ?? 0)}.`);
  else if (move.action !== 'dig' && move.action !== 'chord')
    lines.push('Only digs and chords are judged.');
  else if (play(game, move).changed.length === 0) lines.push('This move opened nothing.');
  else lines.push(props.isJudged ? 'This position is too tangled to judge.' : 'Judging…');

  const waitBefore = (index: number): number =>
    clamp(moves[index].at - (moves[index - 1]?.at ?? -Infinity), SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
  return (
    <Sheet
      title={move ? spell(tellMove(game, move), nameOf) : ENDINGS[game.status]}
      aside={props.children}
    >
      <p class={styles.comment} aria-live="polite">
        {judgement && <Badge moment={judgement.verdict}>{judgement.verdict}</Badge>}{' '}
        {spell(lines.join(' '), nameOf)}
      </p>
      <ReplayControls shown={shown} moveCount={moves.length} waitBefore={waitBefore}>
        <TimelineMarks moments={props.moments} moveCount={moves.length} onPick={props.onPick} />
      </ReplayControls>
    </Sheet>
  );
}
