import { route } from '../lib/routes';

export const BLOCKS_ROUTES = {
  game: route('/blocks'),
  /** It leads on to `game`, in this mode. */
  mode: route('/blocks/:mode'),
};
