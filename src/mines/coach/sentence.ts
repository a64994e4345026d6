import type { Cell } from '../rules/field';

/**
 * Text in which `{12}` stands for cell 12. Names are filled in last, because they follow the board
 * as it is shown, and the device can turn while a sentence is up.
 */
export type Sentence = string;

const MENTION = /\{(\d+)\}/g;

export function mention(cell: Cell): Sentence {
  return `{${cell}}`;
}

export function spell(sentence: Sentence, nameOf: (cell: Cell) => string): string {
  return sentence.replace(MENTION, (_, cell: string) => nameOf(Number(cell)));
}

export function mentionsIn(sentence: Sentence): Cell[] {
  return Array.from(sentence.matchAll(MENTION), ([, cell]) => Number(cell));
}
