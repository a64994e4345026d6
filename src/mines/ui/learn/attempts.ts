import { signal, type Signal } from '@preact/signals';
import { Refusal } from '../../../lib/refusal';
import type { Critique } from '../../coach/analysis';
import type { Beat } from '../../coach/beat';
import { say, sayRefusal, type CoachMessage } from '../../coach/coachMessages';
import { advance, objectionTo, positionWithFlags, type Exercise } from '../../coach/exercise';
import type { Game } from '../../rules/game';
import type { Intent } from '../../rules/move';
import { askWorker } from '../askWorker';

/** Beats about a position, which may be the one before the player's last move. */
export interface Reply {
  readonly kind: 'hint' | 'wrong' | 'right' | 'failed';
  readonly game: Game;
  readonly beats: readonly Beat<CoachMessage>[];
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
  /** Whether there has been no wrong move and no hint. */
  readonly isUnaided: () => boolean;
}

/** `onJudged` is told of each move: the exercise after it, or null if it was wrong. */
export function attemptsAt(
  start: Exercise,
  onJudged: (intent: Intent, after: Exercise | null) => void,
): Attempts {
  const exercise = signal(start);
  const reply = signal<Reply | null>(null);
  const praise = signal<Reply | null>(null);
  const page = signal(0);
  let queue = Promise.resolve();
  let isUnaided = true;

  function show(next: Reply | null): void {
    page.value = 0;
    reply.value = next;
    if (next?.kind === 'hint' || next?.kind === 'wrong') isUnaided = false;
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

  async function judge(now: Exercise, intent: Intent): Promise<Critique> {
    const { action, cell } = intent;
    const objection = objectionTo(now, intent);
    if (objection)
      return {
        isRight: false,
        beats: [
          {
            sentence: objection,
            picture: { around: now.tasks[0].goal === 'chord' ? now.tasks[0].cells : [cell] },
          },
        ],
      };
    // Every flag here is proved, so a chord that opens anything is safe.
    if (action !== 'dig' && action !== 'flag') return { isRight: true, beats: [] };
    return askWorker('critique', { position: positionWithFlags(now.game), action, cell });
  }

  function attempt(intent: Intent): void {
    inTurn(async (now) => {
      const { game } = now;
      const { action, cell } = intent;
      if (action === 'question' || (action !== 'chord' && game.covers[cell] !== 'hidden')) return;
      const { isRight, beats } = await judge(now, intent);
      show(isRight ? null : { kind: 'wrong', game, beats });
      if (isRight) {
        exercise.value = advance(now, intent);
        praise.value = beats.length > 0 ? { kind: 'right', game, beats } : null;
      }
      onJudged(intent, isRight ? exercise.value : null);
    });
  }

  function hint(): void {
    inTurn(async ({ game, tasks: [{ goal, cells }] }) => {
      const left = cells.filter((cell) => game.covers[cell] === 'hidden');
      const goals = goal !== 'guess' && left.length > 0 ? left : undefined;
      const { beats } = await askWorker('analyse', { position: positionWithFlags(game), goals });
      show({ kind: 'hint', game, beats });
    });
  }

  return { exercise, reply, page, praise, show, attempt, hint, isUnaided: () => isUnaided };
}
