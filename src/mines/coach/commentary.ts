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

/** The answer to "Why did I lose?": the fatal cell's odds, then the proof of a move that was safe. */
export function whyPages(fatal: Judgement, proof: readonly HintPage[]): HintPage[] {
  const { safe, guess, lines } = proof.at(-1)!;
  const verdict = tellJudgement(fatal);
  if (safe.length === 0) {
    const advice = guess === undefined ? lines : lines.slice(1);
    return [{ ...proof[0], lines: [verdict, ...advice] }];
  }
  const [, first, ...rest] = proof;
  const opening = `${verdict} Here is why ${mention(safe[0])} was safe.`;
  return [{ ...first, safe: [safe[0], ...first.safe], lines: [opening, ...first.lines] }, ...rest];
}
