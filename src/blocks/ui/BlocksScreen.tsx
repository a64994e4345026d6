import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clockTime } from '../../lib/format';
import { appHidden } from '../../platform/screen';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Figure } from '../../ui/Figure';
import { GameLayout } from '../../ui/GameLayout';
import * as icons from '../../ui/icons';
import { MuteButton } from '../../ui/MuteButton';
import { useLoaded } from '../../ui/useLoaded';
import { MODE_IDS, MODES } from '../rules/modes';
import { levelOf, millisecondsOf } from '../rules/time';
import styles from './Blocks.module.css';
import { Field } from './Field';
import { Menu } from './Menu';
import { Pad } from './Pad';
import { Rail } from './Rail';
import { Session } from './session';
import { chosenMode, HAS_TOUCH, mirrored, touch } from './settings';
import { store } from './store';
import { Surface } from './Surface';
import { useKeys } from './useKeys';

interface Props {
  readonly session: Session;
}

function Figures({ session: { game, mode } }: Props): JSX.Element {
  const timed = MODES[mode].goal;
  const pace = useComputed(() =>
    timed ? clockTime(millisecondsOf(game.value.ticks)) : levelOf(game.value.lines),
  );
  return (
    <div class={styles.figures}>
      <Figure label="Score">{useComputed(() => game.value.score)}</Figure>
      <Figure label="Lines">{useComputed(() => game.value.lines)}</Figure>
      <Figure label={timed ? 'Time' : 'Level'}>{pace}</Figure>
    </div>
  );
}

/** iOS zooms on a double tap whatever `touch-action` says, and Android opens a menu on a hold. */
function cancel(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

function Stage({ session }: Props): JSX.Element {
  const hasPads = HAS_TOUCH && touch.value !== 'gestures' && session.phase.value === 'running';
  return (
    <div
      class={classes(styles.stage, mirrored.value && styles.mirrored)}
      onTouchEnd={cancel}
      onContextMenu={cancel}
    >
      <Surface session={session}>
        <Field session={session} />
        <Rail session={session} />
      </Surface>
      {hasPads && <Pad session={session} actions={['left', 'right', 'down']} />}
      {hasPads && <Pad session={session} actions={['turnLeft', 'turnRight', 'hold', 'drop']} />}
    </div>
  );
}

function Play({ sessions }: { readonly sessions: readonly Session[] }): JSX.Element {
  const mode = chosenMode.value;
  const session = sessions[MODE_IDS.indexOf(mode)];
  const running = session.phase.value === 'running';
  useKeys(session);

  useLayoutEffect(() => {
    const stops = sessions.map((each) => store.watchSave(each.mode, (save) => each.show(save)));
    return () => stops.forEach((stop) => stop());
  }, [sessions]);

  useLayoutEffect(() => {
    const stop = appHidden.subscribe((hidden) => hidden && session.pause());
    return () => {
      stop();
      session.pause();
    };
  }, [session]);

  const pause = (): void => session.pause();
  return (
    <GameLayout
      title="Blocks"
      caption={[MODES[mode].name]}
      figures={<Figures key={mode} session={session} />}
      tools={
        running ? (
          <Button label="Pause" icon={icons.pause} look="quiet" shape="icon" onClick={pause} />
        ) : (
          <MuteButton />
        )
      }
      sheet={!running && <Menu session={session} />}
    >
      <Stage key={mode} session={session} />
    </GameLayout>
  );
}

async function loadSessions(): Promise<Session[]> {
  await store.ready;
  return Promise.all(MODE_IDS.map(async (mode) => new Session(mode, await store.loadSave(mode))));
}

export function BlocksScreen(): JSX.Element | undefined {
  const sessions = useLoaded(loadSessions, []);
  return sessions && <Play sessions={sessions} />;
}
