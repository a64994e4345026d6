import type { Position } from '../rules/position';
import type { ClueId } from '../solver/clues';
import type { LocalStep } from '../solver/hint/localSteps';
import { withMines, without } from '../solver/hint/remainingClues';
import type { Beat } from './beat';
import { needsBeat } from './explainSingle';
import { say } from './hintMessages';
import { clueName } from './message';
import type { Pattern } from './patterns';
import { groupOf, pictureOf, readingOf, type Picture, type Reading } from './picture';

/** The beats of a step of two clues. The first to be read is the one that limits the other. */
export function explainPair(position: Position, step: LocalStep, pattern?: Pattern): Beat[] {
  const givesOnlySafe = step.mines.length === 0;
  const [one, other] = givesOnlySafe ? step.clues : step.clues.toReversed();
  const first = readingOf(position, one, 'blue');
  const second = readingOf(position, other, 'orange');
  const beats = [
    needsBeat(position, first, pictureOf(first)),
    needsBeat(position, second, pictureOf(first, second)),
    ...(step.rule === 'subset' ? subsetBeats : overlapBeats)(
      position,
      step,
      first,
      second,
      pattern,
    ),
  ];
  if (!pattern || pattern.cells.length === 2) return beats;

  // The step reads only two of a longer pattern's numbers, so the rest stand by.
  const rest = without(pattern.cells, step.clues).map((id) => readingOf(position, id));
  const withRest = ({ clues = [], ...picture }: Picture): Picture => ({
    ...picture,
    clues: [...clues, ...rest, ...(clues.length === 1 ? [readingOf(position, other)] : [])],
  });
  return [
    lookBeat(position, pattern.cells),
    ...beats.map((beat) => ({ ...beat, picture: withRest(beat.picture) })),
  ];
}

/** Some clues together, less their known mines. */
export function lookBeat(position: Position, ids: readonly ClueId[]): Beat {
  const clues = ids.map((id) => readingOf(position, id));
  const others = [...new Set(clues.flatMap(({ off }) => off))];
  const names = clues.map((clue) => clueName(position, clue));
  return { sentence: say('lookAt', { clues: names, others }), picture: { clues } };
}

function subsetBeats(
  position: Position,
  { safe, mines }: LocalStep,
  inner: Reading,
  outer: Reading,
  pattern?: Pattern,
): Beat[] {
  const group = { cells: inner.cells, ink: inner.ink };
  const about = { group, clue: clueName(position, outer), pattern: pattern?.name };
  const sentence =
    safe.length > 0
      ? say('groupFills', { ...about, cells: safe })
      : say('groupFallsShort', { ...about, mines: inner.needs, cells: mines });
  const picture = { ...pictureOf(inner, outer), safe, mines, pattern: pattern?.cells };
  return [{ sentence, picture }];
}

function overlapBeats(
  position: Position,
  { safe, mines }: LocalStep,
  limit: Reading,
  needy: Reading,
  pattern?: Pattern,
): Beat[] {
  const shared = without(needy.cells, mines);
  const rest = readingOf(withMines(position, mines), needy.id, needy.ink);
  const about = { clue: clueName(position, limit), mines: limit.needs };
  return [
    {
      sentence: say('sharedHoldOnly', { ...about, others: shared, cells: mines }),
      picture: {
        clues: [{ ...limit, cells: shared }, needy],
        groups: [{ ...groupOf(limit), cells: shared, bound: 'atMost' }, groupOf(needy)],
        mines,
      },
    },
    {
      sentence: say('restFills', {
        ...about,
        group: { cells: shared, ink: needy.ink },
        cells: safe,
        pattern: pattern?.name,
      }),
      // The numbers stay as they were read, since that is how their pattern is named.
      picture: {
        clues: [limit, needy],
        groups: [rest, limit].map(groupOf),
        mines,
        safe,
        pattern: pattern?.cells,
      },
    },
  ];
}
