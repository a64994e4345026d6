import { Refusal } from '../../lib/refusal';
import { isSolvable, isSolved, SIDES, type Position } from './position';

export function addressOf(position: Position): string {
  return `/tiles/board/${position.join()}`;
}

/** Reads the end of an address. Chat apps escape its commas, and people add spaces or a slash. */
export function parsePosition(text: string): Position {
  const words = text.split(/(?:[\s,/]|%2C|%20)+/i).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray) throw new Refusal(`“${stray.slice(0, 20)}” is not a tile’s number.`);
  if (!SIDES.some((side) => side * side === words.length)) {
    throw new Refusal(`A board needs 9, 16 or 25 numbers, and this one has ${words.length}.`);
  }
  const position = words.map(Number);
  for (const [cell, tile] of position.entries()) {
    if (tile >= words.length) {
      throw new Refusal(`The numbers go from 0 to ${words.length - 1}, so ${tile} is too high.`);
    }
    if (position.indexOf(tile) < cell) throw new Refusal(`${tile} appears more than once.`);
  }
  if (!isSolvable(position)) {
    throw new Refusal('This position cannot be solved: two tiles would have to change places.');
  }
  if (isSolved(position)) throw new Refusal('This position is already solved.');
  return position;
}
