import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { analyse, critique } from '../../../../src/mines/coach/analysis';
import { drillFor, turned } from '../../../../src/mines/coach/drills';
import { advance, objectionTo, positionWithFlags } from '../../../../src/mines/coach/exercise';
import { exerciseOf, hasDrills } from '../../../../src/mines/coach/lessons';
import { LESSONS } from '../../../../src/mines/coach/lessonTable';
import { chordTargets } from '../../../../src/mines/rules/game';
import { HIDDEN } from '../../../../src/mines/rules/position';
import { oddsOf, settledBy } from '../../../../src/mines/solver/odds/odds';
import { safestCells } from '../../../../src/mines/coach/guess';
import { inEnglish, textOfPages } from './english';
import { cellNamed, positionFrom } from './support';

const lessonNamed = (id) => exerciseOf(LESSONS.find((lesson) => lesson.id === id));

describe.each(LESSONS)('$id', (lesson) => {
  test('its picture shows the true numbers', () => {
    const { numbers, covers } = exerciseOf(lesson).game;
    const symbols = [...lesson.picture.replaceAll(' ', '')];
    expect(symbols.filter((symbol) => /\d/.test(symbol)).map(Number)).toEqual(
      [...numbers].filter((_, cell) => covers[cell] === 'open'),
    );
  });

  test('the solver confirms each answer, from just the numbers that the words name', () => {
    let exercise = exerciseOf(lesson);
    for (const { goal, cells, instruction } of exercise.tasks) {
      expect(exercise.tasks[0].instruction).toBe(instruction);
      const { game } = exercise;
      const position = positionWithFlags(game);
      for (const sentence of instruction) {
        const [text] = inEnglish(position, [[sentence]]);
        for (const [, number, name] of text.matchAll(/(\d) at ([A-Z]\d)/g)) {
          expect(position.cells[cellNamed(position, name)]).toBe(Number(number));
        }
        const names = text.match(/\b[A-Z]\d\b/g) ?? [];
        expect(sentence.cells).toEqual(
          [...new Set(names)].map((name) => cellNamed(position, name)),
        );
      }
      const clues = instruction
        .flatMap(({ cells }) => cells)
        .filter((cell) => position.cells[cell] >= 0);
      const { safe, mines } = settledBy(position, clues, lesson.id === 'count');
      const dug = goal === 'chord' ? chordTargets(game, cells[0]) : cells;
      expect(dug.map((cell) => position.cells[cell])).toContain(HIDDEN);
      if (goal === 'guess') {
        expect(oddsOf(position).safe).toEqual([]);
        expect(safestCells(position, oddsOf(position).probabilities)).toEqual(cells);
      } else expect(goal === 'flag' ? mines : safe).toEqual(expect.arrayContaining(dug));

      const action = goal === 'guess' ? 'dig' : goal;
      for (const cell of cells) {
        if (exercise.tasks[0]?.instruction === instruction)
          exercise = advance(exercise, { action, cell });
      }
    }
    expect(exercise.tasks).toEqual([]);
  });

  if (!hasDrills(lesson)) return;

  test('its drills differ, and each is solved by its idea', () => {
    const drills = range(4).map((seed) => drillFor({ lesson: lesson.id, seed }));
    expect(new Set(drills.map(({ game }) => game.board.mines.join())).size).toBe(4);
    for (const { game } of drills) {
      const { pages } = analyse({ position: positionWithFlags(game) });
      expect(pages.map((page) => page.lesson)).toContain(lesson.id);
    }
  });
});

test('a drill can be turned and mirrored eight ways, with its numbers and flags still true', () => {
  const { game } = drillFor({ lesson: 'reducing', seed: 1 });
  const games = range(8).map((way) => turned(game, way));
  expect(new Set(games.map(({ board }) => board.mines.join())).size).toBe(8);
  for (const { covers, board } of games) {
    for (const cell of board.mines) expect(covers[cell]).not.toBe('open');
    expect(board.mines.filter((cell) => covers[cell] === 'flag')).toHaveLength(game.marked);
  }
});

describe('a wrong move gets its reason', () => {
  const position = positionFrom(['HHHH', 'HHHH', '2221', '0000'], 4);
  function reply(action, name, on = position) {
    const { isRight, pages } = critique({ position: on, action, cell: cellNamed(on, name) });
    return [isRight, textOfPages(on, pages)];
  }

  test('digging a provable mine', () => {
    expect(reply('dig', 'A2')).toEqual([
      false,
      'No: A2 is a mine. The 2 at A3 touches only two hidden cells, so A2 and B2 are mines.',
    ]);
  });

  test('flagging a provably safe cell', () => {
    expect(reply('flag', 'C2')).toEqual([
      false,
      expect.stringMatching(/^No: C2 is safe\..*already has/),
    ]);
  });

  test('a needless risk, even on a safe cell', () => {
    expect(reply('dig', 'A1')).toEqual([
      false,
      expect.stringMatching(/^Nothing proves that A1.*25%/),
    ]);
    expect(reply('flag', 'A1')[0]).toBe(false);
  });

  test('a poor guess', () => {
    const open = positionWithFlags(lessonNamed('guessing').game);
    expect(reply('dig', 'E2', open)).toEqual([false, expect.stringContaining('38%')]);
    expect(reply('dig', 'A1', open)[0]).toBe(true);
  });

  test('a chord on a number that is not full, or a dig where a chord is asked for', () => {
    const exercise = lessonNamed('chording');
    const { board } = exercise.game;
    const objection = (action, name) => {
      const line = objectionTo(exercise, { action, cell: cellNamed(board, name) });
      return line && inEnglish(board, [line])[0];
    };
    expect(objection('chord', 'C3')).toMatch(/^Nothing opens/);
    expect(objection('dig', 'A1')).toMatch(/tap the marked number/);
    expect(objection('chord', 'B2')).toBeNull();
  });
});

test('any order of right moves finishes a lesson', () => {
  let exercise = lessonNamed('1-1');
  exercise = advance(exercise, { action: 'dig', cell: cellNamed(exercise.game.board, 'F2') });
  expect(exercise.tasks).toHaveLength(2);
  exercise = advance(exercise, { action: 'dig', cell: cellNamed(exercise.game.board, 'C2') });
  expect(exercise.tasks).toEqual([]);
});
