import { route } from '../lib/routes';

export const TILES_ROUTES = {
  game: route('/tiles'),
  /** The rest is a position, as `parsePosition` reads it. */
  board: route('/tiles/board/*?'),
};
