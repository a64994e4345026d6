import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { matchesMedia } from '../../../platform/screen';
import type { Session } from '../../session/session';
import type { Tool } from '../board/intents';
import styles from './Play.module.css';

const hasMouse = matchesMedia('(pointer: fine)');

/** For each tool, the tip before the first move, and the one before the first flag. */
type Tips = Record<Tool, readonly [first: string, flag: string]>;

const byTouch = (): Tips => ({
  dig: [t`Tap a safe cell to dig; hold a mine to flag it.`, t`Hold it to plant a flag.`],
  flag: [t`Hold a safe cell to dig; tap a mine to flag it.`, t`Tap it to plant a flag.`],
  question: [t`Hold a safe cell to dig; a tap marks a doubt.`, t`Turn on Flag mode and tap it.`],
});

const byMouse = (): Tips => ({
  dig: [
    t`Click a safe cell to dig; right-click a mine to flag it.`,
    t`Right-click it to plant a flag.`,
  ],
  flag: [t`Click a mine to flag it; turn Flag mode off to dig.`, t`Click it to plant a flag.`],
  question: [
    t`A click marks a doubt; turn that mode off to dig.`,
    t`Right-click it to plant a flag.`,
  ],
});

/** Level 1's one line of teaching, which moves on as the player does. */
export function Tip({ session, tool }: { session: Session; tool: Tool }): JSX.Element {
  const tips = hasMouse.value ? byMouse() : byTouch();
  const firstTip = (of: Tool): string =>
    [t`A number counts the mines that touch it.`, tips[of][0]].join(' ');

  function tipNow(): string {
    if (!session.hasMoves.value) return firstTip(tool);
    if (session.marked.value === 0 || !session.game.value.covers.includes('flag')) {
      return [t`Found a cell that must be a mine?`, tips[tool][1]].join(' ');
    }
    return hasMouse.value
      ? t`Click a number that has all its flags to dig the rest around it.`
      : t`Tap a number that has all its flags to dig the rest around it.`;
  }

  // The style sheet makes room for the two longest, so that a new tip never moves the board.
  return (
    <p class={styles.tip} data-dig={firstTip('dig')} data-flag={firstTip('flag')}>
      <span>{tipNow()}</span>
    </p>
  );
}
