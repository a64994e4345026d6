import { batch, signal, type Signal } from '@preact/signals';
import { Refusal } from '../../../lib/refusal';
import { attemptOf, isAnswer, verdictOn } from '../../coach/answers';
import type { Beat } from '../../coach/beat';
import { say, sayRefusal, type CoachMessage } from '../../coach/coachMessages';
import { advance, type Exercise } from '../../coach/exercise';
import { hintRequest, taskHint, type Conclusion } from '../../coach/taskBeats';
import type { Cell } from '../../rules/field';
import type { Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import { askWorker } from '../askWorker';

/** Beats about a position, which may be the one before the player's last move. */
export interface Reply {
  readonly kind: 'demonstration' | 'hint' | 'wrong' | 'right' | 'failed';
  readonly game: Game;
  readonly beats: readonly Beat<CoachMessage>[];
  /** The moves that a hint leads to. How to make them depends on Flag mode, so they are not a beat. */
  readonly conclusion?: Conclusion;
}

/** A player's progress through one exercise. */
export interface Attempts {
  readonly exercise: Signal<Exercise>;
  /** What is being explained, if anything, and on which page. */
  readonly reply: Signal<Reply | null>;
  readonly page: Signal<number>;
  /** Why the latest move was right. */
  readonly praise: Signal<Reply | null>;
  readonly show: (reply: Reply | null) => void;
  readonly attempt: (intent: Intent) => void;
  readonly hint: () => void;
}

/** `onJudged` is told of each move: the exercise after it, or null if it was wrong. */
export function attemptsAt(
  start: Exercise,
  firstReply: Reply | null,
  onJudged: (intent: Intent, after: Exercise | null) => void,
): Attempts {
  const exercise = signal(start);
  const reply = signal(firstReply);
  const praise = signal<Reply | null>(null);
  const page = signal(0);
  let queue = Promise.resolve();
  let lastPlayed: Cell | undefined;

  function show(next: Reply | null): void {
    page.value = 0;
    reply.value = next;
  }

  /** A quick player moves again before the worker has answered, and no move may be lost. */
  function inTurn(job: (now: Exercise) => Promise<void>): void {
    queue = queue
      .then(() => (exercise.value.tasks.length > 0 ? job(exercise.value) : undefined))
      .catch((error: unknown) => {
        const sentence = error instanceof Refusal ? sayRefusal(error) : say('notChecked');
        show({ kind: 'failed', game: exercise.value.game, beats: [{ sentence, picture: {} }] });
      });
  }

  function attempt(intent: Intent): void {
    inTurn(async (now) => {
      if (!isAnswer(now, intent)) return;
      const { game } = now;
      const question = attemptOf(now, intent);
      const solved = question && (await askWorker('critique', question));
      const { isRight, beats } = verdictOn(now, intent, solved);
      // The second tap of a double tap lands on the number that the first has opened.
      if (!isRight && intent.cell === lastPlayed) return;
      batch(() => {
        show(isRight ? null : { kind: 'wrong', game, beats });
        if (!isRight) return;
        lastPlayed = intent.cell;
        exercise.value = advance(now, intent);
        praise.value = beats.length > 0 ? { kind: 'right', game, beats } : null;
      });
      onJudged(intent, isRight ? exercise.value : null);
    });
  }

  function hint(): void {
    inTurn(async (now) => {
      const { beats } = await askWorker('analyse', hintRequest(now));
      show({ kind: 'hint', game: now.game, ...taskHint(now, beats) });
    });
  }

  return { exercise, reply, page, praise, show, attempt, hint };
}
