import { listed } from '../../lib/format';
import { distance, neighbours, type Cell } from '../rules/field';
import { clueAt } from '../solver/hint/clue';
import { cruxOf } from '../solver/hint/search';
import { notice, type HintPage } from './hintPages';
import { mentionsIn } from './sentence';
import type { ToldStep } from './told';
import { clueName } from './wording';

/** A sheet beside the board has room for no more. */
const LINES_PER_PAGE = 4;
/** Beyond this, mines that single numbers settle are shown all at once, not one by one. */
const MAX_SINGLE_STEPS = 5;

/** The id of the lesson that teaches a step. */
export function lessonFor({ step, pattern, position }: ToldStep): string {
  if (pattern) return pattern.isReduced ? 'reducing' : pattern.name;
  if (step.rule !== 'single') return step.rule;
  const [clue] = step.clues;
  if (step.safe.length > 0) return position.cells[clue] > 0 ? 'flags' : 'numbers';
  const isCorner = position.cells[clue] === 1 && distance(position, clue, step.mines[0]) > 1;
  return isCorner ? 'corners' : 'numbers';
}

/** Where to look, and then each step. No pages for an empty proof. */
export function proofPages(told: readonly ToldStep[]): HintPage[] {
  if (told.length === 0) return [];
  const proof = told.map(({ step }) => step);
  const singles = proof.slice(0, -1).filter(({ rule }) => rule === 'single');
  const merged = singles.length > MAX_SINGLE_STEPS ? singles : [];
  const pages = [lookPage(told[proof.indexOf(cruxOf(proof))])];
  const known = merged.flatMap(({ mines }) => mines);
  if (merged.length > 0) {
    const lines = [
      'Start with the easy mines. Each marked number touches only as many hidden cells as it needs.',
      `So the ${known.length} cells marked around them are mines.`,
    ];
    const clues = merged.flatMap(({ clues }) => clues);
    pages.push(notice(lines, { clues, mines: [...known], lesson: 'numbers' }));
  }
  for (const each of told.slice(merged.length)) {
    pages.push(...stepPages(each, known));
    known.push(...each.step.mines);
  }
  return pages;
}

function lookPage(told: ToldStep): HintPage {
  const { step, position, pattern } = told;
  const { clues } = step;
  const numbers =
    clues.length > 3 ? 'the marked numbers' : listed(clues.map((cell) => clueName(position, cell)));
  const nudge = {
    single: 'Where must its mines be?',
    subset: 'Which hidden cells do they share?',
    overlap: 'How many mines can their shared cells hold?',
    chain: 'Suppose a mine beside one, and follow it through.',
    count: 'Compare what is needed there with the mines left.',
  }[step.rule];
  const lines =
    clues.length > 0 ? [`Look at ${numbers}.`, nudge] : ['Look at how many mines are left.'];
  return notice(lines, { clues: pattern?.cells ?? clues, lesson: lessonFor(told) });
}

/** A long argument runs over several pages, and each marks only what its own lines speak of. */
function stepPages(told: ToldStep, known: readonly Cell[]): HintPage[] {
  const { step, position, lines } = told;
  const { safe, mines } = step;
  const touched = step.clues.flatMap((cell) => clueAt(position, cell).hidden);
  const around = step.clues.flatMap((cell) => neighbours(position, cell));
  const marks = {
    known: known.filter((cell) => step.rule === 'count' || around.includes(cell)),
    lesson: lessonFor(told),
  };
  const whole = 'readings' in step || lines.length <= LINES_PER_PAGE;
  const pageCount = whole ? 1 : Math.ceil(lines.length / LINES_PER_PAGE);
  const startOf = (page: number): number => Math.round((page * lines.length) / pageCount);
  return Array.from({ length: pageCount }, (_, page) => {
    const part = lines.slice(startOf(page), startOf(page + 1));
    const named = part.flatMap(mentionsIn);
    const shared = touched.filter((cell, index) =>
      'readings' in step ? touched.indexOf(cell) < index : named.includes(cell),
    );
    return notice(part, {
      ...marks,
      clues: step.clues.filter((cell) => whole || named.includes(cell)),
      shared: [...new Set(shared)].filter((cell) => !safe.includes(cell) && !mines.includes(cell)),
      safe,
      mines,
    });
  });
}
