import { t } from '@lingui/core/macro';
import { checkToday } from '../../platform/today';
import { anyGame } from '../../storage/backup/format';
import { screenAt, type GameEntry } from '../../ui/gameEntry';
import * as icons from '../../ui/icons';
import { lazy, loaded } from '../../ui/lazy';
import { modeAt } from '../modes/mode';
import { minesSchema } from '../modes/schema';
import { MINES_ROUTES as ROUTES } from '../routes';
import { TodaysDaily } from './daily/TodaysDaily';
import { offerAt } from './offers';
import { PlayScreen } from './play/PlayScreen';
import { titleOf } from './title';

const Calendar = lazy(() => import('./daily/CalendarScreen'), 'CalendarScreen');
const Journey = lazy(() => import('./map/MapScreen'), 'MapScreen');
const Moment = lazy(() => import('./map/MomentScreen'), 'MomentScreen');
const FreePlay = lazy(() => import('./free/FreePlayScreen'), 'FreePlayScreen');
const Import = lazy(() => import('./exchange/ImportScreen'), 'ImportScreen');
const Review = lazy(() => import('./review/ReviewScreen'), 'ReviewScreen');
const Lessons = lazy(() => import('./learn/LessonPath'), 'LessonPath');
const Lesson = lazy(() => import('./learn/LessonAt'), 'LessonAt');
const Mistakes = lazy(() => import('./learn/MistakesScreen'), 'MistakesScreen');
const Analyse = lazy(() => import('./analyse/AnalyseScreen'), 'AnalyseScreen');
const Rush = lazy(() => import('./rush/RushScreen'), 'RushScreen');

function nameAt(address: string): string | undefined {
  const mode = modeAt(address, checkToday());
  return mode && titleOf(mode);
}

export const MINES: GameEntry = {
  id: minesSchema.game,
  name: () => t`Mines`,
  screens: [
    screenAt(ROUTES.todaysDaily, () => <TodaysDaily type="daily" />),
    screenAt(ROUTES.todaysPuzzle, () => <TodaysDaily type="puzzle" />),
    screenAt(ROUTES.levels, () => <Journey part="levels" />),
    screenAt(ROUTES.trail, () => <Journey part="trail" />),
    screenAt(ROUTES.finished, ({ place }) => <Moment place={place} />),
    screenAt(ROUTES.calendar, () => <Calendar />),
    screenAt(ROUTES.freePlay, () => <FreePlay />),
    screenAt(ROUTES.import, () => <Import />),
    screenAt(ROUTES.analyse, () => <Analyse />),
    screenAt(ROUTES.review, ({ gameId }) => <Review gameId={gameId} />),
    screenAt(ROUTES.whyLost, ({ gameId }) => <Review gameId={gameId} why />),
    screenAt(ROUTES.reviewAt, ({ gameId, move }) => (
      <Review gameId={gameId} move={Number(move) - 1} />
    )),
    screenAt(ROUTES.learn, () => <Lessons />),
    screenAt(ROUTES.mistakes, ({ gameId }) => <Mistakes gameId={gameId} />),
    screenAt(ROUTES.mistake, ({ gameId, move }) => (
      <Mistakes gameId={gameId} move={Number(move) - 1} />
    )),
    screenAt(ROUTES.lesson, ({ lesson }) => <Lesson id={lesson} />),
    screenAt(ROUTES.drill, ({ lesson }) => <Lesson id={lesson} drill />),
    screenAt(ROUTES.noSuchLesson, () => <Lesson />),
    (path) => {
      const mode = modeAt(path, checkToday());
      return mode && <PlayScreen mode={mode} />;
    },
  ],
  offerAt,
  doors: () => [
    {
      href: ROUTES.freePlay.href(),
      icon: icons.grid,
      name: t`Free play`,
      terrain: 'meadow',
    },
    {
      href: ROUTES.learn.href(),
      icon: icons.learn,
      name: t`Learn`,
      terrain: 'marsh',
    },
  ],
  statistics: [
    lazy(() => import('./stats/MinesStats'), 'MinesStats'),
    lazy(() => import('./learn/SkillStats'), 'SkillStats'),
  ],
  loadRecords: () => Promise.resolve({ schema: anyGame(minesSchema), nameAt }),
};

/** It has a log of its own, so to statistics and backups it is a game. */
export const RUSH: GameEntry = {
  id: 'rush',
  name: () => t`Rush`,
  screens: [screenAt(ROUTES.rush, () => <Rush />)],
  offerAt: () => ({ path: ROUTES.rush.path(), title: t`Rush`, lines: [], terrain: 'ridge' }),
  doors: () => [{ href: ROUTES.rush.href(), icon: icons.rush, name: t`Rush`, terrain: 'ridge' }],
  statistics: [lazy(() => import('./rush/RushStats'), 'RushStats')],
  loadRecords: async () => (await loaded(import('./rush/store'))).rushRecords,
};
