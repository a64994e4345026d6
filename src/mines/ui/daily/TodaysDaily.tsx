import type { JSX } from 'preact';
import * as v from 'valibot';
import { today } from '../../../platform/today';
import { useRemembered } from '../../../ui/useRemembered';
import { PlayScreen } from '../play/PlayScreen';

interface TodaysDailyProps {
  readonly type: 'daily' | 'puzzle';
}

/** Either Daily at its address with no date. At midnight it moves on, unless it has been played. */
export function TodaysDaily({ type }: TodaysDailyProps): JSX.Element {
  const played = useRemembered(type, v.nullable(v.string()), null);
  const date = played.value ?? today.value;
  return (
    <PlayScreen
      key={date}
      mode={{ type, date }}
      onPlayed={(hasMoves, isAgain) => {
        // A restart after midnight is of the board that the player was looking at.
        played.value = hasMoves || (isAgain && date !== today.peek()) ? date : null;
      }}
    />
  );
}
