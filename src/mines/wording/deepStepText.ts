import { plural, select, t } from '@lingui/core/macro';
import type { DeepMessages } from '../coach/hintMessages';
import { amountText, MAX_NAMES, type MessageWording } from './messageText';

const sumOf = (addends: readonly number[]): number => addends.reduce((sum, next) => sum + next, 0);

/** "1 + 2 = 3", or just "3". */
function additionText(addends: readonly number[]): string {
  const sum = String(sumOf(addends));
  return addends.length > 1 ? `${addends.join(' + ')} = ${sum}` : sum;
}

/** The sentences of a `chain` or a `count`. */
export const DEEP_STEP_WORDING: MessageWording<DeepMessages> = {
  minesLeft: ({ all, found, left }) =>
    plural(all, {
      one: plural(found, {
        0: `The board has ${all} mine, and none is found yet.`,
        other: `The board has ${all} mine and ${found} is found: ${all} − ${found} = ${left} left.`,
      }),
      other: plural(found, {
        0: `The board has ${all} mines, and none is found yet.`,
        one: `The board has ${all} mines and ${found} is found: ${all} − ${found} = ${left} left.`,
        other: `The board has ${all} mines and ${found} are found: ${all} − ${found} = ${left} left.`,
      }),
    }),
  tooManyCases: () => t`There are too many cases to list here.`,
  tryEachWay: ({ clues }) => t`Try the ways to fill ${clues}.`,
  eachWayFails: ({ cells, isMine }) =>
    isMine
      ? t`Each way that puts a mine at ${cells} fails.`
      : t`Each way that puts no mine at ${cells} fails.`,
  suppose: ({ cell, isMine }) =>
    isMine ? t`Suppose ${cell} were a mine.` : t`Suppose ${cell} were safe.`,
  supposeAlso: ({ cell, isMine }) =>
    isMine ? t`Suppose also that ${cell} were a mine.` : t`Suppose also that ${cell} were safe.`,
  thenNeeds: ({ clue, cells, count }) =>
    plural(count, {
      one: `Then ${clue} would need a mine at ${cells}.`,
      other: `Then ${clue} would need mines at ${cells}.`,
    }),
  thenFull: ({ clue, cells }) => t`Then ${clue} would be full, so ${cells} would be safe.`,
  thenEveryCellNeeded: ({ cells, count }) =>
    plural(count, {
      one: `Then the mines left would need every cell, so ${cells} would be a mine.`,
      other: `Then the mines left would need every cell, so ${cells} would be mines.`,
    }),
  thenNoMineLeft: ({ cells }) => t`Then no mine would be left, so ${cells} would be safe.`,
  butTooMany: ({ clue, kind, mines, amount }) =>
    select(kind, {
      number: plural(mines, {
        one: `But then ${clue} would touch one mine, which is too many.`,
        other: `But then ${clue} would touch ${amount} mines, which is too many.`,
      }),
      other: plural(mines, {
        one: `But then ${clue} would have one mine, which is too many.`,
        other: `But then ${clue} would have ${amount} mines, which is too many.`,
      }),
    }),
  butTooFew: ({ clue, mines, amount }) =>
    plural(mines, {
      0: `But then ${clue} would have nowhere left for a mine.`,
      one: `But then ${clue} could reach only one mine, which is too few.`,
      other: `But then ${clue} could reach only ${amount} mines, which is too few.`,
    }),
  butBoardHasTooMany: ({ mines, amount }) =>
    plural(mines, {
      one: 'But then the board would have one mine too many.',
      other: `But then the board would have ${amount} mines too many.`,
    }),
  butNoRoom: ({ left, room }) =>
    plural(left, {
      one: `But then ${left} mine would be left, with nowhere to go.`,
      other: plural(room, {
        0: `But then ${left} mines would be left, with nowhere to go.`,
        one: `But then ${left} mines would be left, with only ${room} cell to go in.`,
        other: `But then ${left} mines would be left, with only ${room} cells to go in.`,
      }),
    }),
  caseFails: ({ cell, isMine }) =>
    isMine
      ? t`That case fails, so ${cell} would be a mine.`
      : t`That case fails, so ${cell} would be safe.`,

  groupNeeds: ({ clue, mines, amount, found, cells, anyCell, isSupposed }) => {
    if (isSupposed) {
      return found > 0
        ? plural(mines, {
            one: `${clue} would need one more mine, in ${anyCell}.`,
            other: `${clue} would need ${amount} more mines, among ${cells}.`,
          })
        : plural(mines, {
            one: `${clue} would need one mine, in ${anyCell}.`,
            other: `${clue} would need ${amount} mines, among ${cells}.`,
          });
    }
    return found > 0
      ? plural(mines, {
          one: `${clue} needs one more mine, in ${anyCell}.`,
          other: `${clue} needs ${amount} more mines, among ${cells}.`,
        })
      : plural(mines, {
          one: `${clue} needs one mine, in ${anyCell}.`,
          other: `${clue} needs ${amount} mines, among ${cells}.`,
        });
  },
  groupNeedsAtLeast: ({ clue, mines, amount, cells, anyCell, isSupposed }) =>
    isSupposed
      ? plural(mines, {
          one: `Beyond those, ${clue} would need at least one mine, in ${anyCell}.`,
          other: `Beyond those, ${clue} would need at least ${amount} mines, among ${cells}.`,
        })
      : plural(mines, {
          one: `Beyond those, ${clue} needs at least one mine, in ${anyCell}.`,
          other: `Beyond those, ${clue} needs at least ${amount} mines, among ${cells}.`,
        }),
  groupHoldsOnly: ({ clue, amount, cells, isSupposed }) =>
    isSupposed
      ? t`${cells} could hold only ${amount}, because of ${clue}.`
      : t`${cells} can hold only ${amount}, because of ${clue}.`,
  thatMakes: ({ addends }) => {
    const [addition, mines] = [additionText(addends), sumOf(addends)];
    return plural(mines, {
      one: `That makes ${addition} mine.`,
      other: `That makes ${addition} mines.`,
    });
  },
  everyMineLeft: ({ addends }) => {
    const addition = additionText(addends);
    return addends.length > 1
      ? t`That makes ${addition}, which is every mine left.`
      : t`That is every mine left.`;
  },
  evenIfMines: ({ cells, count, needed, left }) =>
    plural(count, {
      one: `Even if ${cells} is a mine, that leaves ${needed} − ${count} = ${left} for the other cells.`,
      other: `Even if ${cells} are mines, that leaves ${needed} − ${count} = ${left} for the other cells.`,
    }),
  allInOneClue: ({ clue, kind, mines, amount, found, cells }) =>
    found > 0
      ? select(kind, {
          number: plural(mines, {
            one: `${cells} all touch ${clue}, which needs just one more mine.`,
            other: `${cells} all touch ${clue}, which needs just ${amount} more mines.`,
          }),
          other: plural(mines, {
            one: `${cells} are all in ${clue}, which needs just one more mine.`,
            other: `${cells} are all in ${clue}, which needs just ${amount} more mines.`,
          }),
        })
      : select(kind, {
          number: plural(mines, {
            one: `${cells} all touch ${clue}, which needs just one mine.`,
            other: `${cells} all touch ${clue}, which needs just ${amount} mines.`,
          }),
          other: plural(mines, {
            one: `${cells} are all in ${clue}, which needs just one mine.`,
            other: `${cells} are all in ${clue}, which needs just ${amount} mines.`,
          }),
        }),
  allMustBeThere: () => t`All that it needs must be in those cells.`,
  roomForJust: ({ addends, clues }) => {
    const addition = additionText(addends);
    return t`That is room for just ${addition}, so those cells fill ${clues}.`;
  },
  wouldLeave: ({ mines }) =>
    plural(mines, {
      one: `That would leave ${mines} mine to place.`,
      other: `That would leave ${mines} mines to place.`,
    }),
  moreThanLeft: ({ addends, left }) => {
    const [addition, mines] = [additionText(addends), sumOf(addends)];
    return plural(mines, {
      one: `That makes ${addition} mine, but none would be left.`,
      other: plural(left, {
        0: `That makes ${addition} mines, but none would be left.`,
        other: `That makes ${addition} mines, but only ${left} would be left.`,
      }),
    });
  },
  restHoldsAtMost: ({ cells, count }) => {
    const amount = amountText(count);
    if (count <= MAX_NAMES) return t`${cells} could hold at most ${amount}.`;
    return plural(count, {
      one: `The other ${count} cell could hold at most ${amount}.`,
      other: `The other ${count} cells could hold at most ${amount}.`,
    });
  },
  roomForOnly: ({ addends, needed }) => {
    const addition = additionText(addends);
    return t`That is room for only ${addition}, not ${needed}.`;
  },
};
