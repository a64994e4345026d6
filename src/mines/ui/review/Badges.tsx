import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import * as icons from '../../../ui/icons';
import type { Verdict } from '../../coach/verdicts';
import styles from './Review.module.css';

export type Moment = Verdict | 'pause' | 'stop';

const HORSESHOE = 'M4.5 4.5H8C3 12 7 19.5 12 19.5S21 12 16 4.5h3.5';

/** Each has a shape of its own, so that none depends on its colour. */
const ICONS: Record<Moment, string> = {
  safe: icons.check,
  proven: icons.check,
  lucky: HORSESHOE,
  forced: icons.question,
  mistake: icons.close,
  pause: icons.clock,
  stop: icons.minus,
};

export function Badge({
  moment,
  children,
}: {
  readonly moment: Moment;
  readonly children?: string;
}): JSX.Element {
  return (
    <span class={styles.badge} data-moment={moment}>
      <Icon path={ICONS[moment]} />
      {children}
    </span>
  );
}

interface TimelineMarksProps {
  readonly moments: ReadonlyMap<number, Moment>;
  readonly moveCount: number;
  readonly onPick: (move: number) => void;
}

/** The moments worth a look, over the timeline. "Next moment" reaches them without a pointer. */
export function TimelineMarks({ moments, moveCount, onPick }: TimelineMarksProps): JSX.Element {
  return (
    <div class={styles.marks} aria-hidden="true">
      {Array.from(moments, ([move, moment]) => (
        <span
          key={move}
          style={{ left: `${(100 * move) / moveCount}%` }}
          onClick={() => onPick(move)}
        >
          <Badge moment={moment} />
        </span>
      ))}
    </div>
  );
}
