import type { Board } from '../rules/board';
import { faultAt, withText, type Line } from './lines';
import { refusal } from './refusals';
import { readTatham } from './tatham';

/** A save file of Tatham's puzzles is lines of `KEY:length:value`. Gives nothing for any other file. */
export function readTathamSave(lines: readonly Line[]): Board | undefined {
  const [opening, second] = lines.filter(({ symbols }) => /^savefile:\d/i.test(symbols));
  if (!opening) return undefined;
  if (second) throw faultAt(second, 'secondBoard');

  const entry = (key: string): Line => {
    const head = new RegExp(`^\\s*${key}\\s*:\\d+:`, 'i');
    const line = lines.find(({ text }) => head.test(text));
    if (!line) throw refusal('tathamSaveIncomplete', { line: opening.number, key });
    return withText(line, line.text.replace(head, '').trim());
  };
  const game = entry('GAME');
  if (game.text.toLowerCase() !== 'mines') {
    throw refusal('tathamOtherGame', { line: game.number, game: game.text.slice(0, 30) });
  }
  const description = entry('DESC');
  return readTatham(withText(description, `${entry('CPARAMS').text}:${description.text}`));
}
