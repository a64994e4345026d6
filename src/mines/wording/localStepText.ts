import { plural, select, t } from '@lingui/core/macro';
import type { LocalMessages } from '../coach/hintMessages';
import { amountText, type MessageWording } from './messageText';

/** The sentences of a step of one or two clues. */
export const LOCAL_STEP_WORDING: MessageWording<LocalMessages> = {
  emptyCell: ({ cell, cells, count }) =>
    plural(count, {
      one: `${cell} is empty: it touches no mines, so ${cells} is safe.`,
      other: `${cell} is empty: it touches no mines, so ${cells} are safe.`,
    }),
  emptyTotal: ({ clue, cells, count }) =>
    plural(count, {
      one: `${clue} has no mines, so ${cells} is safe.`,
      other: `${clue} has no mines, so ${cells} are safe.`,
    }),
  fullClue: ({ clue, mines, amount, others, cells, count }) =>
    plural(mines, {
      one: plural(count, {
        one: `${clue} already has its mine, at ${others}, so ${cells} is safe.`,
        other: `${clue} already has its mine, at ${others}, so ${cells} are safe.`,
      }),
      other: plural(count, {
        one: `${clue} already has its ${amount} mines, at ${others}, so ${cells} is safe.`,
        other: `${clue} already has its ${amount} mines, at ${others}, so ${cells} are safe.`,
      }),
    }),
  needsAllCells: ({ clue, kind, cells, count }) => {
    const amount = amountText(count);
    return select(kind, {
      number: plural(count, {
        one: `${clue} touches only one hidden cell, so ${cells} is a mine.`,
        other: `${clue} touches only ${amount} hidden cells, so ${cells} are mines.`,
      }),
      other: plural(count, {
        one: `${clue} has only one hidden cell, so ${cells} is a mine.`,
        other: `${clue} has only ${amount} hidden cells, so ${cells} are mines.`,
      }),
    });
  },
  needs: ({ clue, mines, amount, found }) => {
    if (found === 0) {
      return plural(mines, {
        one: `${clue} needs one mine.`,
        other: `${clue} needs ${amount} mines.`,
      });
    }
    const foundAmount = amountText(found);
    return plural(found, {
      one: `${clue} has one mine and needs ${amount} more.`,
      other: `${clue} has ${foundAmount} mines and needs ${amount} more.`,
    });
  },
  needsAllOtherCells: ({ kind, cells, count }) => {
    const amount = amountText(count);
    return select(kind, {
      number: plural(count, {
        one: `It touches only one other hidden cell, so ${cells} is a mine.`,
        other: `It touches only ${amount} other hidden cells, so ${cells} are mines.`,
      }),
      other: plural(count, {
        one: `It has only one other hidden cell, so ${cells} is a mine.`,
        other: `It has only ${amount} other hidden cells, so ${cells} are mines.`,
      }),
    });
  },
  needsAmong: ({ clue, mines, amount, found, cells, anyCell }) => {
    if (found === 0) {
      return plural(mines, {
        one: `${clue} needs one mine, in ${anyCell}.`,
        other: `${clue} needs ${amount} mines, among ${cells}.`,
      });
    }
    const foundAmount = amountText(found);
    return plural(found, {
      one: plural(mines, {
        one: `${clue} has one mine and needs one more, in ${anyCell}.`,
        other: `${clue} has one mine and needs ${amount} more, among ${cells}.`,
      }),
      other: plural(mines, {
        one: `${clue} has ${foundAmount} mines and needs one more, in ${anyCell}.`,
        other: `${clue} has ${foundAmount} mines and needs ${amount} more, among ${cells}.`,
      }),
    });
  },
  hasThoseCells: ({ kind, count }) =>
    select(kind, {
      number: plural(count, {
        2: 'It touches both of those cells.',
        other: 'It touches all of those cells.',
      }),
      other: plural(count, {
        2: 'It includes both of those cells.',
        other: 'It includes all of those cells.',
      }),
    }),
  thoseFillIt: ({ mines, cells, count }) =>
    plural(mines, {
      one: plural(count, {
        one: `That mine is all that it needs, so ${cells} is safe.`,
        other: `That mine is all that it needs, so ${cells} are safe.`,
      }),
      other: plural(count, {
        one: `Those mines are all that it needs, so ${cells} is safe.`,
        other: `Those mines are all that it needs, so ${cells} are safe.`,
      }),
    }),
  thoseHoldOnly: ({ mines, amount, count }) => {
    const cellAmount = amountText(count);
    return plural(mines, {
      one: plural(count, {
        one: 'They hold only one mine, and it has just one other hidden cell.',
        other: `They hold only one mine, and it has just ${cellAmount} other hidden cells.`,
      }),
      other: plural(count, {
        one: `They hold only ${amount} mines, and it has just one other hidden cell.`,
        other: `They hold only ${amount} mines, and it has just ${cellAmount} other hidden cells.`,
      }),
    });
  },
  sharedHoldOnly: ({ clue, kind, amount, found, cells }) =>
    found === 0
      ? select(kind, {
          number: `${cells} can hold only ${amount}, because they touch ${clue}.`,
          other: `${cells} can hold only ${amount}, because they are in ${clue}.`,
        })
      : select(kind, {
          number: `${cells} can hold only ${amount}, because they touch ${clue}, which needs just ${amount} more.`,
          other: `${cells} can hold only ${amount}, because they are in ${clue}, which needs just ${amount} more.`,
        }),
  soMinesAndRest: ({ cells, count, mines, amount, others, anyOther }) =>
    plural(count, {
      one: plural(mines, {
        one: `So ${cells} is a mine, and the other mine is in ${anyOther}.`,
        other: `So ${cells} is a mine, and the other ${amount} are among ${others}.`,
      }),
      other: plural(mines, {
        one: `So ${cells} are mines, and the other mine is in ${anyOther}.`,
        other: `So ${cells} are mines, and the other ${amount} are among ${others}.`,
      }),
    }),
  thatFills: ({ clue, cells, count }) =>
    plural(count, {
      one: `That fills ${clue}, so ${cells} is safe.`,
      other: `That fills ${clue}, so ${cells} are safe.`,
    }),
  pattern: ({ name, count, isReduced }) => {
    // A step reads two numbers, so it is only a part of a longer pattern.
    if (count > 2) {
      return isReduced
        ? t`This is part of the ${name} pattern, once known mines are taken off the numbers.`
        : t`This is part of the ${name} pattern.`;
    }
    return isReduced
      ? t`This is the ${name} pattern, once known mines are taken off the numbers.`
      : t`This is the ${name} pattern.`;
  },
  soMines: ({ cells, count }) =>
    plural(count, { one: `So ${cells} is a mine.`, other: `So ${cells} are mines.` }),
  soSafe: ({ cells, count }) =>
    plural(count, { one: `So ${cells} is safe.`, other: `So ${cells} are safe.` }),
};
