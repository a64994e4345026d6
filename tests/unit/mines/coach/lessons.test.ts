import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { analyse, critique, rulingOn } from '../../../../src/mines/coach/analysis';
import { attemptOf, isAnswer, verdictOn } from '../../../../src/mines/coach/answers';
import { demonstrationOf, demonstrationRequest } from '../../../../src/mines/coach/demonstration';
import { drillFor, teaches, turned } from '../../../../src/mines/coach/drills';
import { advance, cellsLeft, positionWithFlags } from '../../../../src/mines/coach/exercise';
import { explain } from '../../../../src/mines/coach/explain';
import { flagsOf } from '../../../../src/mines/coach/flags';
import { safestCells } from '../../../../src/mines/coach/guess';
import { exerciseOf, hasDrills } from '../../../../src/mines/coach/lessons';
import { LESSONS } from '../../../../src/mines/coach/lessonTable';
import {
  gestureBeat,
  hintRequest,
  taskBeat,
  taskHint,
} from '../../../../src/mines/coach/taskBeats';
import { cellsOf } from '../../../../src/mines/rules/field';
import { newGame, play } from '../../../../src/mines/rules/game';
import { USUAL_RULES } from '../../../../src/mines/rules/move';
import { positionOf } from '../../../../src/mines/rules/visible';
import { oddsOf, settledBy } from '../../../../src/mines/solver/odds/odds';
import { grammarFaultsIn, shown, spoken, textOfBeats } from './english';
import { cellNamed, positionFrom } from './support';

const ORDER = LESSONS.map(({ id }) => id);
const MOST_WORDS = 20;
/** As many as the shortest supposition takes. */
const MOST_BEATS = 6;

const lessonNamed = (id) => exerciseOf(LESSONS.find((lesson) => lesson.id === id));

const hintOn = (exercise) => taskHint(exercise, analyse(hintRequest(exercise)).beats);

const demonstrate = (id, exercise) =>
  demonstrationOf(id, exercise, analyse(demonstrationRequest(exercise)).beats);

/** The move that the finger makes at the end of a hint. */
function moveOf(exercise, { conclusion }) {
  const { cell } = gestureBeat(exercise, conclusion, false).picture.gesture;
  return { action: conclusion.goal === 'guess' ? 'dig' : conclusion.goal, cell };
}

/** As the screen judges an answer. */
function judge(exercise, intent, solve = critique) {
  const attempt = attemptOf(exercise, intent);
  return verdictOn(exercise, intent, attempt && solve(attempt));
}

/** The exercise as each of its tasks comes up, for a player who follows the hints. */
function atEachTask(start) {
  const stages = [];
  for (let now = start; now.tasks.length > 0; now = advance(now, moveOf(now, hintOn(now)))) {
    if (stages.at(-1)?.tasks[0] !== now.tasks[0]) stages.push(now);
  }
  return stages;
}

/** Every state that accepted moves can reach, with its own such moves and where they lead. */
function statesFrom(start) {
  const keyOf = ({ game, tasks }) => `${tasks.length} ${game.covers.join()}`;
  const intents = cellsOf(start.game.board).flatMap((cell) =>
    ['dig', 'flag', 'chord'].map((action) => ({ action, cell })),
  );
  const states = new Map([[keyOf(start), { exercise: start, accepted: [], next: [] }]]);
  for (const { exercise, accepted, next } of states.values()) {
    if (exercise.tasks.length === 0) continue;
    const odds = oddsOf(positionWithFlags(exercise.game));
    for (const intent of intents) {
      // The board makes a chord only of a tap on an open cell.
      if (intent.action === 'chord' && exercise.game.covers[intent.cell] !== 'open') continue;
      if (!isAnswer(exercise, intent)) continue;
      if (!judge(exercise, intent, (attempt) => rulingOn(attempt, odds)).isRight) continue;
      const after = advance(exercise, intent);
      const key = keyOf(after);
      accepted.push(intent);
      next.push(key);
      if (!states.has(key)) states.set(key, { exercise: after, accepted: [], next: [] });
    }
  }
  return states;
}

function deadEndsIn(states) {
  const canFinish = new Map();
  // Every accepted move settles a cell or a task, so no path comes back on itself.
  const finishes = (key) => {
    const { exercise, next } = states.get(key);
    if (!canFinish.has(key)) canFinish.set(key, exercise.tasks.length === 0 || next.some(finishes));
    return canFinish.get(key);
  };
  return [...states.keys()].filter((key) => !finishes(key));
}

/** Whether some opening, and then only proven digs, open just the cells that are open in `game`. */
function arisesInPlay({ board, covers, numbers }) {
  const open = cellsOf(board).filter((cell) => covers[cell] === 'open');
  const leadsThere = (start) => {
    let game = newGame({ ...board, start }, USUAL_RULES);
    for (;;) {
      // A proof stays good as more cells open, so the order of the digs does not matter.
      const cell = oddsOf(positionOf(game)).safe.find((safe) => open.includes(safe));
      if (cell === undefined) break;
      game = play(game, { action: 'dig', cell });
    }
    const opened = cellsOf(board).filter((cell) => game.covers[cell] === 'open');
    return game.status === 'playing' && opened.join() === open.join();
  };
  return open.some((cell) => numbers[cell] === 0 && leadsThere(cell));
}

function expectPlainWords(board, { sentence }) {
  const text = shown(sentence);
  expect(text.split(' ').length, text).toBeLessThanOrEqual(MOST_WORDS);
  expect(text).not.toMatch(/\b[A-Z]\d|[.?!] /);
  expect(grammarFaultsIn(text), text).toEqual([]);
  expect(grammarFaultsIn(spoken(board, sentence)), text).toEqual([]);
}

describe.each(LESSONS)('$id', (lesson) => {
  const start = exerciseOf(lesson);
  const { board } = start.game;

  test('its picture shows the true numbers', () => {
    const { numbers, covers } = start.game;
    const symbols = [...lesson.picture.replaceAll(' ', '')];
    expect(symbols.filter((symbol) => /\d/.test(symbol)).map(Number)).toEqual(
      [...numbers].filter((_, cell) => covers[cell] === 'open'),
    );
  });

  test('its position can arise in play, and its flags are proven', () => {
    expect(arisesInPlay(start.game)).toBe(true);
    const { probabilities } = oddsOf(positionOf(start.game));
    expect(flagsOf(start.game).filter((cell) => probabilities[cell] < 1)).toEqual([]);
  });

  test('the solver confirms each answer, from just the numbers that are pointed out', () => {
    const stages = atEachTask(start);
    expect(stages.map(({ tasks }) => tasks[0])).toEqual(start.tasks);
    for (const { game, tasks } of stages) {
      const [task] = tasks;
      const position = positionWithFlags(game);
      if (task.goal === 'guess') {
        expect(oddsOf(position).safe).toEqual([]);
        expect(safestCells(position, oddsOf(position).probabilities)).toEqual(task.cells);
        continue;
      }
      const { safe, mines } = settledBy(position, task.clues, lesson.id === 'count');
      const settled = task.goal === 'flag' ? mines : safe;
      expect(settled).toEqual(expect.arrayContaining(cellsLeft(game, task)));
    }
  });

  test('its demonstration is a few beats on the numbers of its task, and marks the answer', () => {
    const beats = demonstrate(lesson.id, start);
    expect(beats.length).toBeLessThanOrEqual(MOST_BEATS);
    for (const beat of beats) expectPlainWords(board, beat);
    const read = beats.flatMap(({ picture }) => picture.clues ?? []).map(({ id }) => id);
    expect(new Set(read)).toEqual(new Set(start.tasks[0].clues));
    const { safe = [], mines = [], guess } = beats.at(-1).picture;
    for (const task of start.tasks.filter(({ isShown }) => isShown)) {
      const left = cellsLeft(start.game, task);
      if (task.goal === 'guess') expect(left).toContain(guess);
      else expect(task.goal === 'flag' ? mines : safe).toEqual(expect.arrayContaining(left));
    }
  });

  test('each task is one short sentence that points, and only a shown one gives its answer', () => {
    for (const exercise of atEachTask(start)) {
      for (const isFlagMode of [false, true]) {
        const beat = taskBeat(exercise, isFlagMode);
        expectPlainWords(board, beat);
        expect(spoken(board, beat.sentence)).toMatch(/\b[A-Z]\d/);
        const [{ isShown, clues }] = exercise.tasks;
        if (isShown) expect(exercise.tasks[0].cells).toContain(beat.picture.gesture.cell);
        else expect(beat.picture).toEqual({ around: clues });
      }
    }
  });

  test('it can be finished after any accepted moves, and every hint leads to such a move', () => {
    const states = statesFrom(start);
    expect(deadEndsIn(states)).toEqual([]);
    for (const { exercise, accepted } of states.values()) {
      if (exercise.tasks.length === 0) continue;
      expect(accepted).toContainEqual(moveOf(exercise, hintOn(exercise)));
    }
  });

  if (!hasDrills(lesson)) return;

  test('its drills differ, and the hint of each begins with its idea', () => {
    const drills = range(4).map((seed) => drillFor({ lesson: lesson.id, seed }));
    expect(new Set(drills.map(({ game }) => game.board.mines.join())).size).toBe(4);
    for (const drill of drills) {
      const hint = hintOn(drill);
      if (lesson.id === 'guessing') expect(hint.beats[0].lesson).toBe('guessing');
      else expect(teaches(explain(positionWithFlags(drill.game))[0], lesson.id)).toBe(true);
      const move = moveOf(drill, hint);
      expect(judge(drill, move).isRight).toBe(true);
      expect(advance(drill, move).tasks).toEqual([]);
      expectPlainWords(drill.game.board, taskBeat(drill, false));
    }
  });
});

test.each(ORDER.slice(ORDER.indexOf('subset'), ORDER.indexOf('guessing')))(
  'the plain hint in the position of %s is its idea, with no step before it',
  (id) => {
    const { beats } = analyse({ position: positionWithFlags(lessonNamed(id).game) });
    expect(new Set(beats.map(({ lesson }) => lesson))).toEqual(new Set([id]));
    expect(beats.length).toBeLessThanOrEqual(MOST_BEATS);
  },
);

test.each(ORDER)('the hints of %s use no later lesson', (id) => {
  for (const exercise of atEachTask(lessonNamed(id))) {
    const used = hintOn(exercise).beats.map(({ lesson = id }) => lesson);
    expect(ORDER.slice(0, ORDER.indexOf(id) + 1)).toEqual(expect.arrayContaining(used));
  }
});

test.each(['1-1', '1-2', '1-2-1', '1-2-2-1'])('a drill of %s shows that pattern', (id) => {
  for (const seed of range(4)) {
    const drill = drillFor({ lesson: id, seed });
    const { around } = taskBeat(drill, false).picture;
    expect(around.map((cell) => drill.game.numbers[cell]).join('-')).toBe(id);
    const naming = hintOn(drill).beats.find(({ picture }) => picture.pattern);
    expect(shown(naming.sentence)).toContain(`the ${id} pattern`);
    expect(naming.picture.pattern).toEqual(around);
    expect(settledBy(positionWithFlags(drill.game), around, false).safe).not.toEqual([]);
  }
});

test('the chances that the lesson on guessing works out are the true ones', () => {
  const start = lessonNamed('guessing');
  const { probabilities } = oddsOf(positionWithFlags(start.game));
  const worked = demonstrate('guessing', start).filter(
    (beat) => beat.sentence.id === 'chanceInGroup',
  );
  expect(worked).toHaveLength(2);
  for (const { group, chance } of worked.map(({ sentence }) => sentence.values)) {
    for (const cell of group.cells) expect(probabilities[cell]).toBeCloseTo(chance);
  }
});

test('numbers that stand alone in hidden ground cannot arise in play', () => {
  const islands = { ...LESSONS[0], picture: '.*.*. .14*. ...*.' };
  expect(arisesInPlay(exerciseOf(islands).game)).toBe(false);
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
    const { isRight, beats } = critique({ position: on, action, cell: cellNamed(on, name) });
    return [isRight, textOfBeats(on, beats)];
  }
  function refusal(id, action, name) {
    const exercise = lessonNamed(id);
    const { board } = exercise.game;
    const { isRight, beats } = judge(exercise, { action, cell: cellNamed(board, name) });
    if (isRight) return null;
    for (const beat of beats) expectPlainWords(board, beat);
    return textOfBeats(board, beats);
  }

  test('digging a provable mine', () => {
    expect(reply('dig', 'A2')).toEqual([
      false,
      'No: A2 is a mine. The 2 at A3 needs two mines, in the cells A2 and B2. It has no other cells left, so those (A2 and B2) are mines.',
    ]);
  });

  test('flagging a provably safe cell', () => {
    expect(reply('flag', 'C2')).toEqual([
      false,
      expect.stringMatching(/^No: C2 is safe\..*has all that it needs/),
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
    expect(reply('dig', 'A4', open)).toEqual([false, expect.stringContaining('50%')]);
    expect(reply('dig', 'E2', open)[0]).toBe(true);
  });

  test('a chord on a number that is not full, or a dig where a chord is asked for', () => {
    expect(refusal('chording', 'chord', 'D3')).toMatch(/^Tapping the 1 at D3 digs only when/);
    expect(refusal('chording', 'dig', 'C2')).toMatch(/this time tap the 1 at C3 itself/);
    expect(refusal('chording', 'chord', 'C3')).toBeNull();
  });

  test('a right move away from the numbers of a lesson is called right, and is not played', () => {
    expect(refusal('numbers', 'dig', 'G5')).toBe(
      'That is right too, but this lesson is about the 1 at C2.',
    );
    expect(refusal('numbers', 'flag', 'G5')).toMatch(/^No: G5 is safe/);
  });
});

test('any order of right moves finishes a lesson', () => {
  let exercise = lessonNamed('1-1');
  for (const [name, tasksLeft] of [
    ['F2', 2],
    ['C2', 0],
  ]) {
    const move = { action: 'dig', cell: cellNamed(exercise.game.board, name) };
    expect(judge(exercise, move).isRight).toBe(true);
    exercise = advance(exercise, move);
    expect(exercise.tasks).toHaveLength(tasksLeft);
  }
});

test('Flag mode swaps the gestures that are shown', () => {
  const gestures = (id) =>
    [false, true].map((isOn) => taskBeat(lessonNamed(id), isOn).picture.gesture.kind);
  expect(gestures('numbers')).toEqual(['hold', 'tap']);
  expect(gestures('flags')).toEqual(['tap', 'hold']);
  expect(gestures('chording')).toEqual(['tap', 'tap']);
});
