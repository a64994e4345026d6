import { range } from '../../lib/numbers';
import { attempt, Refusal } from '../../lib/refusal';
import type { Board } from '../rules/board';
import type { Rules } from '../rules/move';
import { STAGES, timeOf, type Run } from '../rules/pace';
import { checksumOf, codeIn, fromDigits, toDigits, VERSION } from './codeDigits';
import { refusal } from './refusals';
import { boardDigits, boardEnding } from './shareCode';

/** A board, and a run on it to beat. */
export interface Race {
  readonly board: Board;
  readonly rules: Pick<Rules, 'lives' | 'winByFlags'>;
  readonly run: Run;
}

// Links outlive versions of the app, so nothing here may ever change: see docs/formats.md.
/** In digits: the switches, lives, hints, the time, the time answered, and each split but the last. */
const WIDTHS = [1, 1, 1, 5, 5, ...range(STAGES - 1).map(() => 2)];
const BOARD_AT = WIDTHS.reduce((sum, width) => sum + width, VERSION.length);
/** A split is kept as so many parts of the time. */
const PARTS = 62 ** 2 - 1;
const [WIN_BY_FLAGS, PROVEN, HEAD_START] = [1, 2, 4];

export function encodeRace({ board, rules, run }: Race): string {
  const time = timeOf(run);
  const values = [
    (rules.winByFlags ? WIN_BY_FLAGS : 0) +
      (run.isProven ? PROVEN : 0) +
      (run.hadHeadStart ? HEAD_START : 0),
    rules.lives,
    run.hints,
    time,
    (run.against ?? -1) + 1,
    ...run.splits.map((split) => Math.round((split / (time || 1)) * PARTS)),
  ];
  const digits = WIDTHS.map((width, index) =>
    toDigits(BigInt(Math.min(values[index], 62 ** width - 1)), width),
  );
  const body = VERSION + digits.join('') + boardDigits(board);
  return body + checksumOf(body);
}

export function decodeRace(text: string): Race {
  const code = codeIn(text);
  const board = boardEnding(code, BOARD_AT);
  let at = VERSION.length;
  const [switches, lives, hints, time, answered, ...parts] = WIDTHS.map((width) =>
    Number(fromDigits(code.slice(at, (at += width)))),
  );
  const goesBack = parts.some((part, stage) => part < parts[stage - 1]);
  if (lives === 0 || switches >= HEAD_START * 2 || goesBack) throw refusal('codeDamaged');
  return {
    board,
    rules: { lives, winByFlags: Boolean(switches & WIN_BY_FLAGS) },
    run: {
      splits: [...parts.map((part) => Math.round((part / PARTS) * time)), time],
      hints,
      isProven: Boolean(switches & PROVEN),
      hadHeadStart: Boolean(switches & HEAD_START),
      ...(answered > 0 && { against: answered - 1 }),
    },
  };
}

export function isRaceCode(text: string): boolean {
  return !(attempt(() => decodeRace(text)) instanceof Refusal);
}
