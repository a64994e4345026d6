import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonStyle } from '../../../ui/Button';
import { lazy } from '../../../ui/lazy';
import { specOf } from '../../modes/mode';
import { isWin, type Save } from '../../modes/records';
import type { Session } from '../../session/session';
import type { Races } from '../race/RaceDialog';
import { minesStore } from '../store';

const RaceDialog = lazy(() => import('../race/RaceDialog'), 'RaceDialog');

const RACE_ICON = 'M5 21V4h15v10H5m5-10v10m5-10v10M5 9h15';

export function RaceButton({ shape, look, ...races }: Races & ButtonStyle): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const words =
    races.isReply && shape !== 'icon'
      ? { label: t`Send your run` }
      : { label: t`Race`, icon: RACE_ICON };
  return (
    <>
      <Button {...words} {...{ shape, look }} onClick={() => setOpen(true)} />
      {isOpen && <RaceDialog {...races} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The races that a game has to offer, if any: its own win, and the player's best on its board. */
export function racesOf(session: Session, onReplace: (save: Save) => void): Races | undefined {
  const { mode } = session;
  const spec = specOf(mode);
  const result = session.ending.value?.result;
  const winId = result && isWin(result) && session.hasMoves.value ? result.id : undefined;
  const bestId = spec.racesBest
    ? minesStore.summary.value.keptWins[spec.kindOf(mode)]?.id
    : undefined;
  const gameId = winId ?? bestId;
  if (gameId === undefined) return undefined;
  const race = (rival: string): void => onReplace({ ...session.again(), rival });
  return {
    gameId,
    isReply: spec.rivalOf !== undefined,
    best: bestId === undefined ? undefined : { gameId: bestId, race },
  };
}
