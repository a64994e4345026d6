// How a lesson or a drill asks for a move, and how its hint leads to one.
import type { Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { localStep } from '../solver/hint/localSteps';
import { clueAt } from '../solver/hint/remainingClues';
import type { AnalysisRequest } from './analysis';
import type { Beat } from './beat';
import { say, type CoachMessage } from './coachMessages';
import { cellsLeft, positionWithFlags, type Exercise } from './exercise';
import { explainSingle } from './explainSingle';
import type { Goal } from './lessonTable';
import { clueName } from './message';

/** The moves that an argument comes to: `goal`, on each of `cells`. */
export interface Conclusion {
  readonly goal: Goal;
  readonly cells: readonly Cell[];
}

export interface TaskHint {
  readonly beats: readonly Beat<CoachMessage>[];
  readonly conclusion: Conclusion;
}

/** What the task in hand asks for. One that has been shown points at its answer. */
export function taskBeat(exercise: Exercise, isFlagMode: boolean): Beat<CoachMessage> {
  const { game, tasks } = exercise;
  const [task] = tasks;
  const { goal, clues, isShown } = task;
  const left = cellsLeft(game, task);
  if (goal === 'chord') {
    const beat = gestureBeat(exercise, task, isFlagMode);
    return isShown ? beat : { ...beat, picture: { around: task.cells } };
  }
  if (isShown) return gestureBeat(exercise, { goal, cells: left }, isFlagMode);
  if (clues.length === 0) {
    return { sentence: say(goal === 'guess' ? 'guessDrill' : 'digDrill'), picture: {} };
  }
  const position = positionWithFlags(game);
  const sentence = say(goal === 'flag' ? 'findMines' : 'findSafe', {
    clues: clues.map((id) => clueName(position, { id })),
    // A drill names no cells, and takes any one.
    left: Math.max(left.length, 1),
  });
  return { sentence, picture: { around: clues } };
}

/** Shows a finger making one of some moves. Flag mode swaps what a tap and a hold do. */
export function gestureBeat(
  { game }: Exercise,
  { goal, cells }: Conclusion,
  isFlagMode: boolean,
): Beat<CoachMessage> {
  // The hand hangs below its finger, so on the last cell it hides none of the others.
  const cell = goal === 'guess' ? cells[0] : cells.at(-1)!;
  const isHold = goal !== 'chord' && (goal === 'flag') !== isFlagMode;
  const gesture = { cell, kind: isHold ? 'hold' : 'tap' } as const;
  switch (goal) {
    case 'dig':
      return { sentence: say('digThese', { cells, isHold }), picture: { safe: cells, gesture } };
    case 'flag':
      return { sentence: say('flagThese', { cells, isHold }), picture: { mines: cells, gesture } };
    case 'guess': {
      const sentence = say('digThese', { cells: [cell], isHold });
      return { sentence, picture: { guess: cell, gesture } };
    }
    case 'chord': {
      const sentence = say('chordThis', { clue: clueName(positionWithFlags(game), { id: cell }) });
      const safe = cellsLeft(game, { goal, cells, clues: cells });
      return { sentence, picture: { around: cells, safe, gesture } };
    }
  }
}

/** What to ask the solver, for a hint on a task: by default the one in hand. */
export function hintRequest({ game, tasks }: Exercise, task = tasks[0]): AnalysisRequest {
  const left = cellsLeft(game, task);
  const goals = task.goal !== 'guess' && left.length > 0 ? left : undefined;
  return { position: positionWithFlags(game), goals };
}

/** The hint on the task in hand, from the beats that its `hintRequest` gave. */
export function taskHint({ game, tasks: [task] }: Exercise, solved: readonly Beat[]): TaskHint {
  const { goal } = task;
  const left = cellsLeft(game, task);
  const beats = beatsOfOneNumber(positionWithFlags(game), task.clues, left) ?? solved;
  if (goal === 'chord') return { beats, conclusion: task };
  const { safe = [], mines = [], guess = [] } = beats.at(-1)!.picture;
  const settled = { dig: safe, flag: mines, guess: [guess].flat() }[goal];
  const cells = left.length > 0 ? settled.filter((cell) => left.includes(cell)) : settled;
  return { beats, conclusion: { goal, cells } };
}

/** Where the task's one number is enough. The solver might speak of another that is as good. */
function beatsOfOneNumber(
  position: Position,
  clues: readonly Cell[],
  left: readonly Cell[],
): Beat[] | undefined {
  if (clues.length !== 1) return undefined;
  const step = localStep([clueAt(position, clues[0])]);
  if (!step?.remaining[0].cells.some((cell) => left.includes(cell))) return undefined;
  return explainSingle(position, step, true);
}
