import type { Board } from '../rules/board';
import { faultAt, secondBoardAt, withText, type Line } from './lines';
import { readTatham } from './tatham';

/** A save file of Tatham's puzzles is lines of `KEY:length:value`. Gives nothing for any other file. */
export function readTathamSave(lines: readonly Line[]): Board | undefined {
  const [opening, second] = lines.filter(({ symbols }) => /^savefile:\d/i.test(symbols));
  if (!opening) return undefined;
  if (second) throw secondBoardAt(second);

  const entry = (key: string): Line => {
    const head = new RegExp(`^\\s*${key}\\s*:\\d+:`, 'i');
    const line = lines.find(({ text }) => head.test(text));
    if (!line) throw faultAt(opening, `this save file is incomplete: it has no ${key} line`);
    return withText(line, line.text.replace(head, '').trim());
  };
  const game = entry('GAME');
  if (game.text.toLowerCase() !== 'mines') {
    throw faultAt(game, `this is a saved game of “${game.text.slice(0, 30)}”, not of Mines`);
  }
  const description = entry('DESC');
  return readTatham(withText(description, `${entry('CPARAMS').text}:${description.text}`));
}
