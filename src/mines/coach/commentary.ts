import type { Game } from '../rules/game';
import type { Move } from '../rules/move';
import { chanceInWords } from './chance';
import type { HintPage } from './hintPages';
import { mention, type Sentence } from './sentence';
import type { Judgement } from './verdicts';

/** What a move is about to do to `game`: "Dig C3". */
export function tellMove({ covers }: Game, { action, cell }: Move): Sentence {
  if (action === 'hint') return 'Hint';
  const verb = {
    dig: 'Dig',
    chord: 'Chord',
    flag: 'Flag',
    question: 'Question',
    flagAround: 'Flag around',
  }[action];
  return `${covers[cell] === action ? 'Unmark' : verb} ${mention(cell)}`;
}

export function tellJudgement({ verdict, cell, risk, hit, wrongFlag }: Judgement): Sentence {
  if (verdict === 'proven') return 'The numbers prove this move safe.';
  const blame = wrongFlag
    ? `The flag at ${mention(wrongFlag.cell)}, planted at move ${wrongFlag.move + 1}, was wrong. `
    : '';
  const odds = `${blame}The chance of a mine at ${mention(cell)} was ${chanceInWords(risk)}`;
  if (risk === 1) return `${odds}: the numbers proved it.`;
  if (verdict === 'forced')
    return `${odds}, and no cell was provably safe.${hit ? ' It went off.' : ''}`;
  return `${odds}, while another cell was provably safe.`;
}

/** What there was to find in a position, given the pages of its proof. */
export function tellFinding(pages: readonly HintPage[]): Sentence {
  const [safe] = pages.at(-1)!.safe;
  return safe === undefined ? pages[0].lines[0] : `${mention(safe)} was there to find.`;
}

/**
 * The answer to "Why did I lose?": the fatal cell's odds, the proof of a move that was safe, and
 * then, if there is one, the proof that the cell was a mine. Each proof begins with where to look.
 */
export function whyPages(
  fatal: Judgement,
  safeProof: readonly HintPage[],
  mineProof: readonly HintPage[],
): HintPage[] {
  const introduced = (words: Sentence, [, first, ...rest]: readonly HintPage[]): HintPage[] =>
    first ? [{ ...first, lines: [words, ...first.lines] }, ...rest] : [];
  const verdict = tellJudgement(fatal);
  const { safe, lines } = safeProof.at(-1)!;
  const better =
    safe.length > 0
      ? introduced(`${verdict} Here is why ${mention(safe[0])} was safe.`, safeProof).map(
          (page) => ({ ...page, safe }),
        )
      : [{ ...safeProof[0], lines: [verdict, lines.at(-1)!] }];
  return [
    ...better,
    ...introduced(`And here is why ${mention(fatal.cell)} was a mine.`, mineProof),
  ];
}
