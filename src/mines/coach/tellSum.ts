import { listed } from '../../lib/format';
import type { Position } from '../rules/position';
import { MINES_LEFT } from '../solver/hint/clue';
import { minesIn, type Share, type Tally } from '../solver/hint/tally';
import type { Sentence } from './sentence';
import {
  clueName,
  inWords,
  MAX_NAMES,
  minesInWords,
  names,
  somewhereIn,
  verdictOn,
} from './wording';

/** A sum that leaves no mine to spare. Its lines lead up to the cells that are therefore safe. */
export function tellExactSum(position: Position, tally: Tally): Sentence[] {
  const { needs, limits, rest } = tally;
  if (needs.length === 0) return [];
  const lines = needLines(position, needs, 'needs');
  if (limits.some(isCount)) {
    const sum = needs.length > 1 ? `makes ${added(needs)}, which ` : '';
    return [...lines, `That ${sum}is every mine left.`];
  }
  if (needs.length > 1) lines.push(`That makes ${added(needs)} mines.`);
  const remaining = minesIn(limits);
  if (rest.length > 0) {
    const sum = `${minesIn(needs)} − ${rest.length} = ${remaining}`;
    lines.push(`Even if ${verdictOn(rest, true)}, that leaves ${sum} for the other cells.`);
  }
  if (limits.length === 1) {
    const name = clueName(position, limits[0].clue.cell);
    return [
      ...lines,
      `${names(limits[0].cells)} all touch ${name}, which needs just ${amountOf(position, limits[0])}.`,
      'All that it needs must be in those cells.',
    ];
  }
  const filled = listed(limits.map(({ clue }) => clueName(position, clue.cell)));
  return [
    ...lines,
    ...limitLines(position, limits, 'can'),
    `That is room for just ${added(limits)}, so those cells fill ${filled}.`,
  ];
}

/** A sum that shows a supposition to be impossible. */
export function tellFailedSum(position: Position, { needs, limits, rest }: Tally): Sentence[] {
  const needed = `${added(needs)} ${minesIn(needs) === 1 ? 'mine' : 'mines'}`;
  const lines = needs.some(isCount)
    ? [`That would leave ${needed} to place.`]
    : needLines(position, needs, 'would need');
  if (limits.some(isCount)) {
    const left = minesIn(limits);
    return [
      ...lines,
      `That makes ${needed}, but ${left > 0 ? `only ${left}` : 'none'} would be left.`,
    ];
  }
  if (needs.length > 1) lines.push(`That makes ${needed}.`);
  lines.push(...limitLines(position, limits, 'could'));
  if (rest.length > 0) {
    const cells = rest.length > MAX_NAMES ? `the other ${rest.length} cells` : names(rest);
    lines.push(`${cells} could hold at most ${inWords(rest.length)}.`);
  }
  const room = added([...limits, { mines: rest.length }].filter(({ mines }) => mines > 0));
  return [...lines, `That is room for only ${room}, not ${minesIn(needs)}.`];
}

function isCount({ clue }: Share): boolean {
  return clue.cell === MINES_LEFT;
}

/** "1 + 2 = 3", or just "3". */
function added(shares: readonly Pick<Share, 'mines'>[]): string {
  const total = String(minesIn(shares));
  return shares.length > 1 ? `${shares.map(({ mines }) => mines).join(' + ')} = ${total}` : total;
}

function amountOf({ cells }: Position, { clue, mines }: Share): string {
  return minesInWords(mines, cells[clue.cell] > clue.need);
}

function needLines(position: Position, needs: readonly Share[], verb: string): Sentence[] {
  return needs.map((share) => {
    const { clue, cells, mines } = share;
    const name = clueName(position, clue.cell);
    const where = somewhereIn(cells, mines);
    return cells.length < clue.hidden.length
      ? `Beyond those, ${name} ${verb} at least ${minesInWords(mines)}, ${where}.`
      : `${name} ${verb} ${amountOf(position, share)}, ${where}.`;
  });
}

function limitLines(position: Position, limits: readonly Share[], verb: string): Sentence[] {
  return limits.map(
    ({ clue, cells, mines }) =>
      `${names(cells)} ${verb} hold only ${inWords(mines)}, because of ${clueName(position, clue.cell)}.`,
  );
}
