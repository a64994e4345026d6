import { cellAt, neighbours, type Cell } from '../rules/field';
import { gameOfDiagram } from './diagram';
import type { Exercise, Task } from './exercise';
import { GOALS, type Lesson, type Spot } from './lessonTable';

/** Sets a lesson up on its board. */
export function exerciseOf({ picture, spots }: Lesson): Exercise {
  const game = gameOfDiagram(picture);
  const { board } = game;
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
  return {
    game,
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
