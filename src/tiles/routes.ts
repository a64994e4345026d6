import { route } from '../lib/routes';

export const TILES_ROUTES = {
  game: route('/tiles'),
  /** It leads on to `game`, at this size. */
  size: route('/tiles/:side'),
  /** The rest is a position, as `parsePosition` reads it. */
  board: route('/tiles/board/*?'),
};
