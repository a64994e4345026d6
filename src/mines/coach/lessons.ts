import { boardFromRows } from '../rules/board';
import { newGame, type Cover } from '../rules/game';
import { cellAt, type Cell } from '../rules/field';
import { say } from './coachMessages';
import { EXERCISE_RULES, type Exercise } from './exercise';
import type { Lesson, LessonSentenceId } from './lessonTable';

/** Sets a lesson up on its board. */
export function exerciseOf({ picture, tasks }: Lesson): Exercise {
  const board = boardFromRows(picture.replaceAll('F', '*').split(' '));
  const covers = Array.from(picture.replaceAll(' ', ''), (symbol): Cover => {
    if (symbol === 'F') return 'flag';
    return /\d/.test(symbol) ? 'open' : 'hidden';
  });
  const cellNamed = (name: string): Cell =>
    cellAt(board, name.charCodeAt(0) - 65, Number(name[1]) - 1);
  const cellsNamed = (names: string): Cell[] => (names ? names.split(' ').map(cellNamed) : []);
  const count = (cover: Cover): number => covers.filter((each) => each === cover).length;
  const untouched = newGame(board, EXERCISE_RULES);
  return {
    game: {
      ...untouched,
      covers,
      marked: count('flag'),
      safeLeft: untouched.safeLeft - count('open'),
    },
    tasks: tasks.map(({ goal, cells, sentences }) => ({
      goal,
      cells: cellsNamed(cells),
      instruction: Object.entries(sentences).map(([id, names]) =>
        say('lessonSentence', { sentence: id as LessonSentenceId, cells: cellsNamed(names) }),
      ),
    })),
  };
}

/** A chord is a way to move and not a way to think, so there is nothing in it to drill. */
export function hasDrills({ id }: Lesson): boolean {
  return id !== 'chording';
}
