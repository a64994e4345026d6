import type { JSX } from 'preact';
import { matchesMedia } from '../../../platform/screen';
import type { Tool } from '../board/intents';
import styles from './Play.module.css';
import type { Session } from './session';

const hasMouse = matchesMedia('(pointer: fine)');

const NUMBERS = 'A number counts the mines that touch it.';
const FOUND = 'Found a cell that must be a mine?';

/** For each mode, the tip before the first move, and the one before the first flag. */
const BY_TOUCH: Record<Tool, readonly [first: string, flag: string]> = {
  dig: ['Tap a safe cell to dig; hold a mine to flag it.', 'Hold it to plant a flag.'],
  flag: ['Hold a safe cell to dig; tap a mine to flag it.', 'Tap it to plant a flag.'],
  question: ['Hold a safe cell to dig; a tap marks a doubt.', 'Turn on Flag mode and tap it.'],
};

const BY_MOUSE: typeof BY_TOUCH = {
  dig: [
    'Click a safe cell to dig; right-click a mine to flag it.',
    'Right-click it to plant a flag.',
  ],
  flag: ['Click a mine to flag it; turn Flag mode off to dig.', 'Click it to plant a flag.'],
  question: [
    'A click marks a doubt; turn that mode off to dig.',
    'Right-click it to plant a flag.',
  ],
};

/** Level 1's one line of teaching, which moves on as the player does. */
export function Tip({ session, tool }: { session: Session; tool: Tool }): JSX.Element {
  const { game, save } = session.standing.value;
  const tips = hasMouse.value ? BY_MOUSE : BY_TOUCH;
  const [first, flag] = tips[tool];
  let text = `${hasMouse.value ? 'Click' : 'Tap'} a number that has all its flags to dig the rest around it.`;
  if (!game.covers.includes('flag')) text = `${FOUND} ${flag}`;
  if (save.record.moves.length === 0) text = `${NUMBERS} ${first}`;
  // The style sheet makes room for the two longest, so that a new tip never moves the board.
  return (
    <p
      class={styles.tip}
      data-dig={`${NUMBERS} ${tips.dig[0]}`}
      data-flag={`${NUMBERS} ${tips.flag[0]}`}
    >
      <span>{text}</span>
    </p>
  );
}
