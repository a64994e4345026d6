import { awaitsFirstDig, play, type Game } from '../rules/game';
import type { Move } from '../rules/move';
import type { Beat } from './beat';
import { say, type CoachMessage } from './coachMessages';
import type { Judgement } from './verdicts';

type Beats = readonly Beat<CoachMessage>[];

/** What a review knows about one move. */
export interface MoveFacts {
  /** The game before the move. */
  readonly game: Game;
  readonly judgement?: Judgement;
  /** Whether every move has been through the judging, so that no verdict is still to come. */
  readonly isJudged: boolean;
  /** How long the player thought before the move, if it was long. */
  readonly pause?: number;
  /** The proof that was there to find. */
  readonly proof?: Beats;
}

/** What a move is about to do to `game`, as a heading. */
export function moveHeading({ covers }: Game, { action, cell }: Move): CoachMessage {
  if (action === 'hint') return say('hintMove');
  return say('move', { action: covers[cell] === action ? 'unmark' : action, cell });
}

/** The comment on the move at `index` or, past the last one, on the end of the game. */
export function commentOn(moves: readonly Move[], index: number, facts: MoveFacts): CoachMessage[] {
  const move = moves.at(index);
  if (!move) return [say('lastMove', { time: moves.at(-1)?.at ?? 0 })];
  const { judgement } = facts;
  return [
    ...commentOnPause(facts),
    ...(judgement ? commentOnVerdict(judgement) : [whyUnjudged(move, facts)]),
  ];
}

function commentOnPause({ game, pause, proof }: MoveFacts): CoachMessage[] {
  if (!pause) return [];
  const paused = say('paused', { time: pause });
  if (!proof || awaitsFirstDig(game)) return [paused];
  const cell = proof.at(-1)!.picture.safe?.at(0);
  return [paused, cell === undefined ? proof[0].sentence : say('thereToFind', { cell })];
}

function whyUnjudged(move: Move, { game, isJudged }: MoveFacts): CoachMessage {
  if (move.action === 'stop') return say('stopped', { cell: move.cell });
  if (move.action !== 'dig' && move.action !== 'chord') return say('notJudged');
  if (play(game, move).changed.length === 0) return say('openedNothing');
  return say(isJudged ? 'tooTangled' : 'judging');
}

function commentOnVerdict(judgement: Judgement): CoachMessage[] {
  const { verdict, cell, risk: chance, hit, wrongFlag } = judgement;
  if (verdict === 'safe') return [say('safeFirstDig')];
  if (verdict === 'proven') return [say('provenSafe')];
  const blame = wrongFlag
    ? [say('flagWasWrong', { cell: wrongFlag.cell, move: wrongFlag.move + 1 })]
    : [];
  if (chance === 1) return [...blame, say('provenMine', { cell, chance })];
  if (verdict !== 'forced') return [...blame, say('needlessRisk', { cell, chance })];
  return [...blame, say('forcedGuess', { cell, chance }), ...(hit ? [say('wentOff')] : [])];
}

/** What stands for the odds and the proof while the rules make any dig safe. */
export function beforeFirstDig({ covers }: Game): { probabilities: Float64Array; beats: Beats } {
  return {
    probabilities: new Float64Array(covers.length),
    beats: [{ sentence: say('safeFirstDig'), picture: {} }],
  };
}
