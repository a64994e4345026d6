import { boardFromRows } from '../rules/board';
import { newGame, type Cover } from '../rules/game';
import { cellAt, neighbours, type Cell } from '../rules/field';
import { EXERCISE_RULES, type Exercise, type Task } from './exercise';
import { GOALS, type Lesson, type Spot } from './lessonTable';

/** Sets a lesson up on its board. */
export function exerciseOf({ picture, spots }: Lesson): Exercise {
  const board = boardFromRows(picture.replaceAll('F', '*').split(' '));
  const covers = Array.from(picture.replaceAll(' ', ''), (symbol): Cover => {
    if (symbol === 'F') return 'flag';
    return /\d/.test(symbol) ? 'open' : 'hidden';
  });
  const cellsNamed = (names: string): Cell[] =>
    names.split(' ').map((name) => cellAt(board, name.charCodeAt(0) - 65, Number(name[1]) - 1));
  const tasks = spots.flatMap((spot: Spot, index) =>
    GOALS.flatMap((goal): Task[] => {
      const names = spot[goal];
      if (!names) return [];
      const clues = cellsNamed(spot.clues);
      return [{ goal, cells: cellsNamed(names), clues, isShown: index === 0 }];
    }),
  );
  const count = (cover: Cover): number => covers.filter((each) => each === cover).length;
  const untouched = newGame(board, EXERCISE_RULES);
  return {
    game: {
      ...untouched,
      covers,
      marked: count('flag'),
      safeLeft: untouched.safeLeft - count('open'),
    },
    tasks,
    inPlay: tasks.flatMap(({ cells, clues }) => [
      ...cells,
      ...clues.flatMap((clue) => neighbours(board, clue)),
    ]),
  };
}

/** A chord is a way to move and not a way to think, so there is nothing in it to drill. */
export function hasDrills({ id }: Lesson): boolean {
  return id !== 'chording';
}
