import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { Message } from '../../../ui/Message';
import { GameLayout } from '../../../ui/GameLayout';
import { useLoaded } from '../../../ui/useLoaded';
import { useRemembered } from '../../../ui/useRemembered';
import { LESSONS, type Lesson } from '../../coach/lessonTable';
import { MINES_ROUTES } from '../../routes';
import { LESSON_TITLES } from '../../wording/lessonText';
import { askWorker } from '../askWorker';
import { ExerciseView } from './ExerciseView';
import { recentGames, recordsOf } from './recentGames';

/** How far back "Your mistakes" looks. */
const GAMES_SEARCHED = 50;

function drillNumber(number: number): { number: number; seed: number } {
  return { number, seed: Math.floor(Math.random() * 2 ** 32) };
}

/** Endless positions that turn on one lesson's idea. */
export function DrillScreen({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const turn = useRemembered(
    'drill',
    v.object({ number: v.number(), seed: v.number() }),
    drillNumber(1),
  );
  const { number, seed } = turn.value;
  const drill = useLoaded(() => askWorker('drill', { lesson: lesson.id, seed }), [seed]);
  const heading = { title: LESSON_TITLES[lesson.id](), terrain: LESSONS.indexOf(lesson) >> 2 };
  if (!drill) return <GameLayout {...heading}>{t`Finding a position…`}</GameLayout>;
  return (
    <ExerciseView {...heading} key={number} caption={t`Drill ${number}`} start={drill}>
      <Button
        label={t`Next drill`}
        icon={icons.next}
        look="primary"
        onClick={() => (turn.value = drillNumber(number + 1))}
      />
    </ExerciseView>
  );
}

/** The positions in which the player hit a mine or was lucky: in one game, or in all recent ones. */
export function MistakesScreen({ gameId }: { readonly gameId?: string }): JSX.Element {
  const title = t`Your mistakes`;
  const done = useRemembered('done', v.number(), 0);
  const index = done.value;
  const drills = useLoaded(async (signal) => {
    const records = await (gameId ? recordsOf([gameId]) : recentGames(GAMES_SEARCHED));
    return askWorker('mistakes', records, { signal });
  }, []);
  if (!drills) return <GameLayout title={title}>{t`Looking through your games…`}</GameLayout>;
  if (index >= drills.length) {
    const text =
      index > 0
        ? t`That is all of them. Well put right.`
        : t`Nothing to drill yet. When you hit a mine or get away with a guess, the position will appear here.`;
    return (
      <Message title={title} text={text} icon={icons.drill}>
        <Button label={t`All lessons`} href={MINES_ROUTES.learn.href()} />
      </Message>
    );
  }
  const [number, drillCount] = [index + 1, drills.length];
  return (
    <ExerciseView
      key={index}
      title={title}
      caption={t`${number} of ${drillCount}`}
      start={drills[index]}
    >
      <Button
        label={number < drillCount ? t`Next drill` : t`Finish`}
        icon={icons.next}
        look="primary"
        onClick={() => done.value++}
      />
    </ExerciseView>
  );
}
