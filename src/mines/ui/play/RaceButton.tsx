import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from '../../../ui/Button';
import { lazy } from '../../../ui/lazy';
import { specOf } from '../../modes/mode';
import { isWin, type Save } from '../../modes/records';
import type { Session } from '../../session/session';
import { minesStore } from '../store';

const RaceDialog = lazy(() => import('../race/RaceDialog'), 'RaceDialog');

export const RACE_ICON = 'M5 21V4h15v10H5m5-10v10m5-10v10M5 9h15';

interface RaceButtonProps extends Pick<ButtonProps, 'shape' | 'look'> {
  readonly session: Session;
  readonly onReplace: (save: Save) => void;
}

/** Offers the races that a game has: its own win, and the player's best on its board. */
export function RaceButton({ session, onReplace, ...style }: RaceButtonProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const { mode } = session;
  const spec = specOf(mode);
  const result = session.ending.value?.result;
  const winId = result && isWin(result) && session.hasMoves.value ? result.id : undefined;
  const { keptWins } = minesStore.summary.value;
  const bestId = spec.racesBest ? keptWins[spec.kindOf(mode)]?.id : undefined;
  const gameId = winId ?? bestId;
  if (gameId === undefined) return null;
  const friend = spec.rivalOf && session.rival;
  return (
    <>
      <Button
        label={friend ? t`Send your run` : t`Race`}
        icon={friend ? undefined : RACE_ICON}
        onClick={() => setOpen(true)}
        {...style}
      />
      {isOpen && (
        <RaceDialog
          gameId={gameId}
          answers={friend}
          best={
            bestId
              ? { gameId: bestId, race: (rival) => onReplace({ ...session.again(), rival }) }
              : undefined
          }
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
