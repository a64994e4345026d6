import { t } from '@lingui/core/macro';
import type { JSX, RefObject } from 'preact';
import { APP_ROUTES } from '../../../lib/routes';
import { matchesMedia } from '../../../platform/screen';
import { Button, type ButtonStyle } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { MuteButton } from '../../../ui/MuteButton';
import { Sheet } from '../../../ui/Sheet';
import type { Save } from '../../modes/records';
import type { Session } from '../../session/session';
import type { BoardHandle } from '../board/Board';
import { ZOOM_STEP } from '../board/camera';
import { showNeeds } from '../settings';
import styles from './Play.module.css';
import { RaceButton, racesOf } from './RaceButton';
import type { Commands } from './useCommands';
import { waysOn, type Ended } from './waysOn';

interface ToolsProps {
  readonly session: Session;
  readonly board: RefObject<BoardHandle | null>;
  readonly commands: Commands;
  /** For a game that can be run against the player's best. */
  readonly onReplace?: (save: Save) => void;
  /** For a game whose result has no room for all its ways on. */
  readonly ended?: Ended;
}

const hasRoomInBar = matchesMedia('(min-width: 1000px) and (min-height: 501px)');
const IN_BAR = { look: 'quiet', shape: 'icon' } as const;
const IN_SHEET = { look: 'plain', shape: 'stack' } as const;

/** Restart, far from the thumbs, and what a game needs now and then: in the bar where there is room, and else behind More. */
export function BarTools(props: ToolsProps): JSX.Element {
  const { panel, open, run } = props.commands;
  const isOpen = panel === 'tools';
  const isRoomy = hasRoomInBar.value;
  const hasMore = !isRoomy || (props.ended && waysOn(props.ended).rest.length > 0);
  return (
    <>
      <Button
        label={t`Restart`}
        icon={icons.restart}
        class={styles.restart}
        onClick={() => run('restart')}
        {...IN_BAR}
      />
      {isRoomy && <Tools {...props} {...IN_BAR} />}
      {hasMore && (
        <Button
          label={t`More`}
          icon={icons.more}
          expanded={isOpen}
          onClick={() => open(isOpen ? undefined : 'tools')}
          {...IN_BAR}
        />
      )}
    </>
  );
}

export function ToolsSheet(props: ToolsProps): JSX.Element {
  const { commands, ended } = props;
  return (
    <Sheet title={t`More`} onClose={() => commands.open()} takesFocus>
      <div class={styles.tools}>
        {ended && waysOn(ended).rest.map((way) => way(IN_SHEET))}
        {!(ended && hasRoomInBar.value) && <Tools {...props} {...IN_SHEET} />}
        <Button
          label={t`Restart`}
          icon={icons.restart}
          class={styles.spare}
          onClick={() => commands.run('restart')}
          {...IN_SHEET}
        />
      </div>
    </Sheet>
  );
}

function Tools({
  session,
  board,
  commands,
  onReplace,
  ended,
  ...style
}: ToolsProps & ButtonStyle): JSX.Element {
  const tool = (label: string, icon: string, onClick: () => void): JSX.Element => (
    <Button label={label} icon={icon} onClick={onClick} {...style} />
  );
  const races = onReplace && !ended && !session.hasMoves.value && racesOf(session, onReplace);
  const { isOn, hasMarks } = commands.pencil;
  // Once it is out, it is among the controls.
  const canPencil =
    session.showsClock &&
    !isOn.value &&
    !hasMarks.value &&
    !session.ending.value &&
    !session.paused.value;
  return (
    <>
      {tool(t`Zoom out`, icons.minus, () => board.current?.camera.zoom(1 / ZOOM_STEP))}
      {tool(t`Zoom in`, icons.plus, () => board.current?.camera.zoom(ZOOM_STEP))}
      {tool(t`Fit`, icons.fit, () => board.current?.camera.fit())}
      {session.isPuzzle ? (
        <Button
          label={t`Count down`}
          icon={icons.countDown}
          pressed={showNeeds.value}
          onClick={() => (showNeeds.value = !showNeeds.value)}
          {...style}
        />
      ) : (
        canPencil && tool(t`Pencil`, icons.pencil, () => commands.run('pencil'))
      )}
      <MuteButton {...style} />
      {tool(t`Share board`, icons.share, () => commands.open('share'))}
      {races && <RaceButton {...races} {...style} />}
      {tool(t`Help`, icons.question, () => commands.open('help'))}
      <Button
        label={t`Settings`}
        icon={icons.settings}
        href={APP_ROUTES.settings.href()}
        {...style}
      />
    </>
  );
}
