import { distance, type Cell } from '../rules/field';
import type { Position } from '../rules/position';
import { remainingClue, shownClue, totalIndex, type ClueId } from '../solver/clues';
import { isLocal } from '../solver/hint/proof';
import { without } from '../solver/hint/remainingClues';
import { hardestStep } from '../solver/hint/step';
import type { ExplainedStep } from './explain';
import { say } from './hintMessages';
import { pageOf, type HintPage, type PageMarks } from './hintPages';
import type { LessonId } from './lessonTable';
import { clueName } from './message';

/** A sheet beside the board has room for no more. */
const LINES_PER_PAGE = 4;
/** Beyond this, mines that single clues settle are shown all at once, not one by one. */
const MAX_SINGLE_STEPS = 5;

/** The lesson that teaches a step. */
export function lessonFor({ step, pattern, position }: ExplainedStep): LessonId {
  if (pattern) return pattern.isReduced ? 'reducing' : pattern.name;
  if (step.rule !== 'single') return step.rule;
  const [id] = step.clues;
  const { mines } = shownClue(position, id);
  if (step.safe.length > 0) return mines > 0 ? 'flags' : 'numbers';
  const hasCorners = position.grid !== 'hex' && totalIndex(position, id) === undefined;
  const isCorner = hasCorners && mines === 1 && distance(position, id, step.mines[0]) > 1;
  return isCorner ? 'corners' : 'numbers';
}

/** Where to look, and then each step. No pages for an empty proof. */
export function proofPages(explained: readonly ExplainedStep[]): HintPage[] {
  if (explained.length === 0) return [];
  const proof = explained.map(({ step }) => step);
  const singles = proof.slice(0, -1).filter(({ rule }) => rule === 'single');
  const merged = singles.length > MAX_SINGLE_STEPS ? singles : [];
  const pages = [lookPage(explained[proof.indexOf(hardestStep(proof))])];
  const known = merged.flatMap(({ mines }) => mines);
  if (merged.length > 0) {
    const ids = merged.flatMap(({ clues }) => clues);
    pages.push(easyMinesPage(explained[0].position, ids, [...known]));
  }
  for (const each of explained.slice(merged.length)) {
    pages.push(...stepPages(each, known));
    known.push(...each.step.mines);
  }
  return pages;
}

function clueMarks(
  position: Position,
  ids: readonly ClueId[],
): Pick<PageMarks, 'clues' | 'totals'> {
  return {
    clues: ids.filter((id) => totalIndex(position, id) === undefined),
    totals: ids.flatMap((id) => totalIndex(position, id) ?? []),
  };
}

function lookPage(explained: ExplainedStep): HintPage {
  const { step, position, pattern } = explained;
  const clues = step.clues.map((id) => clueName(position, id));
  const lines =
    clues.length > 0
      ? [[say('lookAt', { clues })], [say('question', { rule: step.rule })]]
      : [[say('lookAtCount')]];
  const marks = clueMarks(position, pattern?.cells ?? step.clues);
  return pageOf(lines, { ...marks, lesson: lessonFor(explained) });
}

function easyMinesPage(position: Position, ids: readonly ClueId[], mines: Cell[]): HintPage {
  const clues = ids.map((id) => clueName(position, id));
  const lines = [
    [say('easyMinesFirst'), say('eachNeedsAll', { clues })],
    [say('soMarkedAreMines', { cells: mines, clues })],
  ];
  return pageOf(lines, { ...clueMarks(position, ids), mines, lesson: 'numbers' });
}

/** A long argument runs over several pages, and each marks only what its own lines speak of. */
function stepPages(explained: ExplainedStep, known: readonly Cell[]): HintPage[] {
  const { step, position, lines } = explained;
  const { safe, mines } = step;
  const { clues, totals } = clueMarks(position, step.clues);
  const hidden = step.clues.flatMap((id) => remainingClue(position, id).cells);
  const inClues = step.clues.flatMap((id) => shownClue(position, id).cells);
  const onEveryPage = {
    safe,
    mines,
    known: known.filter((cell) => step.rule === 'count' || inClues.includes(cell)),
    lesson: lessonFor(explained),
  };
  const isWhole = isLocal(step) || lines.length <= LINES_PER_PAGE;
  const pageCount = isWhole ? 1 : Math.ceil(lines.length / LINES_PER_PAGE);
  const startOf = (page: number): number => Math.round((page * lines.length) / pageCount);
  return Array.from({ length: pageCount }, (_, page) => {
    const part = lines.slice(startOf(page), startOf(page + 1));
    const namedCells = part.flat().flatMap((message) => message.cells);
    const namedTotals = part.flat().flatMap((message) => message.totals);
    const shared = hidden.filter((cell, index) =>
      isLocal(step) ? hidden.indexOf(cell) < index : namedCells.includes(cell),
    );
    return pageOf(part, {
      ...onEveryPage,
      clues: clues.filter((cell) => isWhole || namedCells.includes(cell)),
      totals: totals.filter((total) => isWhole || namedTotals.includes(total)),
      shared: without([...new Set(shared)], [...safe, ...mines]),
    });
  });
}
