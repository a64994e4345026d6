// How a lesson shows its idea: the coach's own hint, with a beat or two around it.
import { neighbours } from '../rules/field';
import type { AnalysisRequest } from './analysis';
import { over, type Beat } from './beat';
import { say, type CoachMessage } from './coachMessages';
import { positionWithFlags, type Exercise } from './exercise';
import type { LessonId } from './lessonTable';
import { clueName } from './message';
import { INKS, pictureOf, readingOf } from './picture';
import { hintRequest, taskHint } from './taskBeats';

type Beats = readonly Beat<CoachMessage>[];

/** What to ask the solver: the argument as far as the last task that is shown. */
export function demonstrationRequest(exercise: Exercise): AnalysisRequest {
  const lastShown = exercise.tasks.findLast(({ isShown }) => isShown);
  return hintRequest(exercise, lastShown);
}

/** A lesson's demonstration, from the beats that its `demonstrationRequest` gave. */
export function demonstrationOf(id: LessonId, exercise: Exercise, solved: readonly Beat[]): Beats {
  const { beats } = taskHint(exercise, solved);
  const first = opening(id, exercise);
  // The best guess is picked from the groups that have just been compared.
  const backdrop = id === 'guessing' ? first.at(-1)!.picture : {};
  return [...first, ...over(backdrop, beats), ...ending(id, exercise)];
}

/** What a hint takes for granted. */
function opening(id: LessonId, { game, tasks: [{ clues }] }: Exercise): Beats {
  const position = positionWithFlags(game);
  const reading = readingOf(position, clues[0], 'blue');
  const clue = clueName(position, reading);
  const { cells, off } = reading;
  const numberAlone = [{ ...reading, cells: [] }];
  switch (id) {
    case 'numbers': {
      const picture = { clues: numberAlone, around: neighbours(position, reading.id) };
      return [{ sentence: say('countsAround', { clue }), picture }];
    }
    case 'flags':
      return [{ sentence: say('flagMarksMine', { cells: off }), picture: { around: off } }];
    case 'corners':
      return [{ sentence: say('touchesAtCorner', { clue, cells }), picture: { clues: [reading] } }];
    case 'reducing': {
      const picture = { clues: numberAlone, around: off };
      return [{ sentence: say('flagsComeOff', { clue, cells: off }), picture }];
    }
    case 'guessing': {
      const readings = clues.map((each, index) => readingOf(position, each, INKS[index]));
      return readings.map((each, index) => ({
        sentence: say('chanceInGroup', {
          clue: clueName(position, each),
          mines: each.needs,
          group: { cells: each.cells, ink: each.ink },
          chance: each.needs / each.cells.length,
        }),
        picture: pictureOf(...readings.slice(0, index + 1)),
      }));
    }
    default:
      return [];
  }
}

/** A hint stops at the first mine of a long pattern, and the lesson is about both. */
function ending(id: LessonId, { game, tasks: [{ cells, clues }] }: Exercise): Beats {
  if (id !== '1-2-1' && id !== '1-2-2-1') return [];
  const sentence = say('sameFromOtherEnd', { cells, pattern: id });
  const position = positionWithFlags(game);
  const readings = clues.map((clue) => readingOf(position, clue));
  return [{ sentence, picture: { clues: readings, pattern: clues, mines: cells } }];
}
