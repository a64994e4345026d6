// Which moves a lesson or a drill accepts.
import { chordTargets } from '../rules/game';
import type { Intent } from '../rules/move';
import type { Attempt, Critique } from './analysis';
import { say, type CoachMessage } from './coachMessages';
import { positionWithFlags, type Exercise } from './exercise';
import { clueName } from './message';
import type { Picture } from './picture';

/** Every flag in an exercise is proved, so a chord that opens anything is safe. */
const SAFE_CHORD: Critique = { isRight: true, beats: [] };

/** Whether an intent is an answer at all. A proved flag stays, and nothing is left in doubt. */
export function isAnswer({ game }: Exercise, { action, cell }: Intent): boolean {
  if (action === 'chord') return true;
  return (action === 'dig' || action === 'flag') && game.covers[cell] === 'hidden';
}

/** What to ask the solver about an answer. A chord needs no solver. */
export function attemptOf({ game }: Exercise, { action, cell }: Intent): Attempt | undefined {
  if (action !== 'dig' && action !== 'flag') return undefined;
  return { position: positionWithFlags(game), action, cell };
}

/** The last word on an answer, given what the solver made of it. */
export function verdictOn(exercise: Exercise, intent: Intent, solved = SAFE_CHORD): Critique {
  if (!solved.isRight) return solved;
  const { game, tasks, inPlay } = exercise;
  const [{ goal, cells, clues }] = tasks;
  const { action, cell } = intent;
  const position = positionWithFlags(game);
  const refuse = (sentence: CoachMessage, picture: Picture): Critique => ({
    isRight: false,
    beats: [{ sentence, picture }],
  });

  const played = action === 'chord' ? chordTargets(game, cell) : [cell];
  if (played.length === 0) {
    return refuse(say('emptyChord', { clue: clueName(position, { id: cell }) }), { move: cell });
  }
  if (goal === 'chord' && action === 'dig') {
    const [id] = cells;
    const sentence = say('chordInstead', { clue: clueName(position, { id }) });
    return refuse(sentence, { around: cells, gesture: { cell: id, kind: 'tap' } });
  }
  if (inPlay && !played.some((each) => inPlay.includes(each))) {
    const names = clues.map((id) => clueName(position, { id }));
    return refuse(say('rightButElsewhere', { clues: names }), { around: clues });
  }
  return solved;
}
