import { route } from '../lib/routes';

/** The screens of Mines. A game's address belongs to its mode: see `addressOf`. */
export const MINES_ROUTES = {
  todaysDaily: route('/mines/daily'),
  todaysPuzzle: route('/mines/puzzle'),
  levels: route('/mines/levels'),
  trail: route('/mines/trail'),
  finished: route('/mines/finished/:place'),
  calendar: route('/mines/calendar'),
  freePlay: route('/mines/free'),
  import: route('/mines/import'),
  analyse: route('/mines/analyse'),
  review: route('/mines/review/:gameId'),
  whyLost: route('/mines/review/:gameId/why'),
  /** Its move is counted from 1. */
  reviewAt: route('/mines/review/:gameId/move/:move'),
  rush: route('/mines/rush'),
  learn: route('/mines/learn'),
  mistakes: route('/mines/learn/mistakes/:gameId?'),
  /** Its move is counted from 1, as in the review. */
  mistake: route('/mines/learn/mistakes/:gameId/:move'),
  lesson: route('/mines/learn/:lesson'),
  drill: route('/mines/learn/:lesson/drill'),
  noSuchLesson: route('/mines/learn/*'),
};
