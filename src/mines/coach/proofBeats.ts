import { distance, type Cell } from '../rules/field';
import { standsAlone } from '../solver/hint/earlierSteps';
import { isLocal } from '../solver/hint/proof';
import { over, type Beat } from './beat';
import type { ExplainedStep } from './explain';
import { say } from './hintMessages';
import { readingOf } from './picture';

/** Up to this many easy mines are told one by one, where there is nothing harder to tell. */
const MOST_EASY_STEPS = 2;
/** A chain or a count tells only so many of the steps that lead up to it, and only near ones. */
const MOST_STEPS_BEFORE_DEEP = 1;
const NEAR_CELLS = 3;

/**
 * A proof as a hint tells it. What only leads up to its argument is one beat, and the rest is told
 * step by step. With `goals`, it ends as soon as it has settled one. No beats for an empty proof.
 */
export function proofBeats(proof: readonly ExplainedStep[], goals?: readonly Cell[]): Beat[] {
  if (proof.length === 0) return [];
  const summedCount = countToSumUp(proof);
  const beats = summedCount > 0 ? [summary(proof, summedCount)] : [];
  for (const [index, { beats: own, lesson }] of proof.entries()) {
    if (index < summedCount) continue;
    const earlier = proof.slice(0, index).map(({ step }) => step);
    const knownMines = earlier.flatMap(({ mines }) => mines);
    const knownSafe = earlier.flatMap(({ safe }) => safe);
    beats.push(...over({ knownMines, knownSafe }, own).map((beat) => ({ ...beat, lesson })));
  }
  const end = beats.findIndex(({ picture: { safe = [], mines = [] } }) =>
    [...safe, ...mines].some((cell) => goals?.includes(cell)),
  );
  return end < 0 ? beats : beats.slice(0, end + 1);
}

/** How many steps, from the first, each show a mine at a glance. */
function easyCountOf(proof: readonly ExplainedStep[]): number {
  const [{ position }] = proof;
  return proof.findIndex(
    ({ step }, index) =>
      index === proof.length - 1 || step.safe.length > 0 || !standsAlone(position, step),
  );
}

/** From a cell to the nearest that the last step speaks of. */
function distanceFromEnd(proof: readonly ExplainedStep[], cell: Cell): number {
  const { position, beats } = proof.at(-1)!;
  const cells = beats.flatMap(({ sentence }) => sentence.cells);
  return Math.min(...cells.map((other) => distance(position, cell, other)));
}

function countToSumUp(proof: readonly ExplainedStep[]): number {
  const count = easyCountOf(proof);
  if (proof.every(({ step }) => step.rule === 'single')) return count > MOST_EASY_STEPS ? count : 0;
  if (!isLocal(proof.at(-1)!.step)) {
    const harder = proof.slice(count, -1).map(({ step }) => [...step.safe, ...step.mines]);
    const isFar = harder.flat().some((cell) => distanceFromEnd(proof, cell) > NEAR_CELLS);
    if (isFar || harder.length > MOST_STEPS_BEFORE_DEEP) return proof.length - 1;
  }
  return count > 1 ? count : 0;
}

/** The first steps as one beat, with what lies nearest to the argument first. */
function summary(proof: readonly ExplainedStep[], count: number): Beat {
  const summed = proof.slice(0, count);
  const [mines, safe] = (['mines', 'safe'] as const).map((kind) =>
    summed
      .flatMap(({ step }) => step[kind])
      .map((cell) => ({ cell, away: distanceFromEnd(proof, cell) }))
      .sort((one, other) => one.away - other.away)
      .map(({ cell }) => cell),
  );
  const isEasy = count <= easyCountOf(proof);
  const [{ position }] = proof;
  const ids = new Set(summed.flatMap(({ step }) => step.clues));
  const clues = [...ids].map((id) => readingOf(position, id, isEasy ? 'blue' : undefined));
  return {
    sentence:
      safe.length > 0
        ? say('foundCells', { cells: mines, others: safe })
        : say(isEasy ? 'easyMines' : 'foundMines', { cells: mines }),
    picture: { clues, mines, safe },
    inFull: summed.flatMap(({ beats }) => beats.map(({ sentence }) => sentence)),
    lesson: summed.at(-1)!.lesson,
  };
}
