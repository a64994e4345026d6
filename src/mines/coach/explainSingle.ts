import type { Position } from '../rules/position';
import type { Step } from '../solver/hint/step';
import type { Beat } from './beat';
import { say, type HintMessages } from './hintMessages';
import { clueName } from './message';
import { pictureOf, readingOf, type Picture, type Reading } from './picture';

/**
 * The beats of a step of one clue. It takes one in a longer proof. Where it `isWholeProof`, the clue
 * has a beat before the answer, so that the player can find that alone.
 */
export function explainSingle(position: Position, step: Step, isWholeProof: boolean): Beat[] {
  const { safe, mines } = step;
  const reading = readingOf(position, step.clues[0], 'blue');
  const about = { clue: clueName(position, reading), others: reading.off, cells: reading.cells };
  const picture = { ...pictureOf(reading), safe, mines };
  if (!isWholeProof) {
    return [{ sentence: say(safe.length > 0 ? 'isFull' : 'needsAllCells', about), picture }];
  }
  if (mines.length > 0) {
    const sentence = say('noOtherRoom', { cells: mines });
    return [needsBeat(position, reading, pictureOf(reading)), { sentence, picture }];
  }
  return [
    {
      sentence: say('hasItsMines', { clue: about.clue, others: about.others }),
      picture: { clues: [{ ...reading, cells: [] }] },
    },
    { sentence: say('restIsSafe', { cells: safe }), picture },
  ];
}

/** Brings a clue in: its known mines come off, and the cells that it has left are outlined. */
export function needsBeat(
  position: Position,
  reading: Reading,
  picture: Picture,
  isSupposed = false,
): Beat {
  return { sentence: say('needs', { ...aboutGroup(position, reading), isSupposed }), picture };
}

export function aboutGroup(
  position: Position,
  reading: Reading,
): Omit<HintMessages['needs'], 'isSupposed'> {
  const { needs: mines, off: others, cells, ink } = reading;
  return { clue: clueName(position, reading), mines, others, group: { cells, ink } };
}
