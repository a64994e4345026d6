import { awaitsFirstDig, play, type Game } from '../rules/game';
import type { Move } from '../rules/move';
import { say, type CoachMessage } from './coachMessages';
import { introduced, pageOf, type HintPage, type Line } from './hintPages';
import type { Judgement } from './verdicts';

type Pages = readonly HintPage<CoachMessage>[];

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
  readonly proof?: Pages;
}

/** What a move is about to do to `game`, as a heading. */
export function moveHeading({ covers }: Game, { action, cell }: Move): CoachMessage {
  if (action === 'hint') return say('hintMove');
  return say('move', { action: covers[cell] === action ? 'unmark' : action, cell });
}

/** The comment on the move at `index` or, past the last one, on the end of the game. */
export function commentOn(
  moves: readonly Move[],
  index: number,
  facts: MoveFacts,
): Line<CoachMessage> {
  const move = moves.at(index);
  if (!move) return [say('lastMove', { time: moves.at(-1)?.at ?? 0 })];
  const { judgement } = facts;
  return [
    ...commentOnPause(facts),
    ...(judgement ? commentOnVerdict(judgement) : [whyUnjudged(move, facts)]),
  ];
}

function commentOnPause({ game, pause, proof }: MoveFacts): Line<CoachMessage> {
  if (!pause) return [];
  const paused = say('paused', { time: pause });
  if (!proof || awaitsFirstDig(game)) return [paused];
  const cell = proof.at(-1)!.safe.at(0);
  return [paused, ...(cell === undefined ? proof[0].lines[0] : [say('thereToFind', { cell })])];
}

function whyUnjudged(move: Move, { game, isJudged }: MoveFacts): CoachMessage {
  if (move.action !== 'dig' && move.action !== 'chord') return say('notJudged');
  if (play(game, move).changed.length === 0) return say('openedNothing');
  return say(isJudged ? 'tooTangled' : 'judging');
}

export function commentOnVerdict(judgement: Judgement): Line<CoachMessage> {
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
export function beforeFirstDig({ covers }: Game): { probabilities: Float64Array; pages: Pages } {
  return {
    probabilities: new Float64Array(covers.length),
    pages: [pageOf([[say('safeFirstDig')]])],
  };
}

/**
 * The answer to "Why did I lose?": the fatal cell's odds, the proof of a move that was safe, and
 * then, if there is one, the proof that the cell was a mine. Each proof begins with where to look.
 */
export function whyPages(fatal: Judgement, safeProof: Pages, mineProof: Pages): Pages {
  const verdict = commentOnVerdict(fatal);
  const { safe, lines } = safeProof.at(-1)!;
  const better =
    safe.length > 0
      ? introduced([...verdict, say('whySafe', { cell: safe[0] })], safeProof).map((page) => ({
          ...page,
          safe,
        }))
      : [{ ...safeProof[0], lines: [verdict, lines.at(-1)!] }];
  return [...better, ...introduced([say('whyMine', { cell: fatal.cell })], mineProof)];
}
