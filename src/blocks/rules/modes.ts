import { pointsOf, type Clear } from './scoring';
import { atRandom, inBags, type Sequence } from './sequence';

export const MODE_IDS = ['marathon', 'sprint', 'classic'] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** Everything in which one mode differs from another. */
export interface Mode {
  readonly sequence: Sequence;
  readonly previews: number;
  readonly hold: boolean;
  readonly ghost: boolean;
  readonly kicks: boolean;
  /** What the key for soft drop does. */
  readonly downKey: 'down' | 'drop';
  /** How often a move or turn may restart the lock delay. */
  readonly lockResets: number;
  /** For each cell of soft drop. A hard drop earns twice as much. */
  readonly dropPoints: number;
  readonly points: (clear: Clear, level: number) => number;
  /** Whether T-spins, combos and the like are worth naming. */
  readonly namesClears: boolean;
  /** The lines that win. A mode with a goal is played for time. */
  readonly goal?: number;
}

const marathon: Mode = {
  sequence: inBags,
  previews: 5,
  hold: true,
  ghost: true,
  kicks: true,
  downKey: 'down',
  lockResets: 15,
  dropPoints: 1,
  points: pointsOf,
  namesClears: true,
};

export const MODES: Record<ModeId, Mode> = {
  marathon,
  sprint: { ...marathon, goal: 40 },
  classic: {
    sequence: atRandom,
    previews: 1,
    hold: false,
    ghost: false,
    kicks: false,
    downKey: 'drop',
    lockResets: 0,
    dropPoints: 0,
    points: ({ lines }) => lines,
    namesClears: false,
  },
};
