import { refusalsOf } from '../../lib/refusal';
import { TILES_ROUTES } from '../routes';
import { isSolvable, isSolved, SIDES, type Position } from './position';

export interface LinkRefusals {
  notATile: { text: string };
  wrongTileCount: { count: number };
  tileTooHigh: { tile: number; highest: number };
  repeatedTile: { tile: number };
  unsolvable: void;
  alreadySolved: void;
}

const refusal = refusalsOf<LinkRefusals>();

export function addressOf(position: Position): string {
  return TILES_ROUTES.board.path({ '*': position.join() });
}

/** Reads the end of an address. Chat apps escape its commas, and people add spaces or a slash. */
export function parsePosition(text: string): Position {
  const words = text.split(/(?:[\s,/]|%2C|%20)+/i).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray) throw refusal('notATile', { text: stray.slice(0, 20) });
  const count = words.length;
  if (!SIDES.some((side) => side * side === count)) throw refusal('wrongTileCount', { count });
  const position = words.map(Number);
  for (const [cell, tile] of position.entries()) {
    if (tile >= count) throw refusal('tileTooHigh', { tile, highest: count - 1 });
    if (position.indexOf(tile) < cell) throw refusal('repeatedTile', { tile });
  }
  if (!isSolvable(position)) throw refusal('unsolvable');
  if (isSolved(position)) throw refusal('alreadySolved');
  return position;
}
