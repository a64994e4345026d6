import { plural, t } from '@lingui/core/macro';
import type { HintMessage, HintMessages, HitMessages } from '../coach/hintMessages';
import { DEEP_STEP_WORDING } from './deepStepText';
import { GUIDE_WORDING } from './guideText';
import { LOCAL_STEP_WORDING } from './localStepText';
import { messageText, type MessageWording } from './messageText';
import type { Naming } from './naming';

/** A longer list would not fit. */
const MAX_CELLS_ON_A_BUTTON = 2;

const HIT_WORDING: MessageWording<HitMessages> = {
  hitProvenMine: ({ cell }) => t`${cell} was a mine, and the numbers proved it.`,
  hitNeedlessly: ({ cell, chance }) =>
    t`Nothing proved that ${cell} was safe: its chance of a mine was ${chance}.`,
  hitByForce: ({ cell, chance }) =>
    t`No cell was provably safe, and the chance of a mine in ${cell} was ${chance}.`,
  chordTrusted: ({ cell, move }) =>
    t`Your chord trusted the flag on ${cell}, planted at move ${move}, which was wrong.`,
  thisWasSafe: ({ cell }) => t`But ${cell} was provably safe, and here is why.`,
  thoseWereSafe: ({ cells, count }) =>
    plural(count, {
      one: `The same steps showed that ${cells} was safe to dig instead.`,
      other: `The same steps showed that ${cells} were safe to dig instead.`,
    }),
};

export const HINT_WORDING: MessageWording<HintMessages> = {
  ...LOCAL_STEP_WORDING,
  ...DEEP_STEP_WORDING,
  ...HIT_WORDING,
  ...GUIDE_WORDING,
  easyMines: ({ count, names }) =>
    plural(count, {
      one: `This cell${names} is a mine, since a number has no other left: flag it.`,
      other: `These ${count}${names} are mines, since their numbers have no other cells left: flag them.`,
    }),
  foundMines: ({ count, names }) =>
    plural(count, {
      one: `An easier step shows that this cell${names} is a mine: flag it.`,
      other: `Easier steps show that these ${count}${names} are mines: flag them.`,
    }),
  foundCells: ({ names, otherNames }) =>
    t`Easier steps settle these cells, as mines${names} or as safe${otherNames}.`,
  safestCell: ({ cell, chance }) =>
    t`Nothing is provably safe, and ${cell} has the least chance of a mine: ${chance}.`,
  allOpen: () => t`Every safe cell is open.`,
  startAnywhere: ({ cell }) =>
    t`Your first dig is always safe, so start anywhere, such as ${cell}.`,
  wrongFlag: ({ cell }) => t`The flag on ${cell} is wrong, and the numbers show why.`,
  unprovenWrongFlag: ({ cell }) =>
    t`The flag on ${cell} is wrong: nothing proves a mine there, so take it off.`,

  offerDig: ({ cells, count }) =>
    count > MAX_CELLS_ON_A_BUTTON
      ? plural(count, { one: `Dig ${count} cell`, other: `Dig ${count} cells` })
      : t`Dig ${cells}`,
  offerFlagAndDig: ({ cells, count }) =>
    count > MAX_CELLS_ON_A_BUTTON
      ? plural(count, {
          one: `Flag, then dig ${count} cell`,
          other: `Flag, then dig ${count} cells`,
        })
      : t`Flag, then dig ${cells}`,
  offerUnflag: ({ cell }) => t`Unflag ${cell}`,
  offerUnflagAndDig: ({ cell }) => t`Unflag and dig ${cell}`,
  offerGuess: ({ cell }) => t`Risk ${cell}`,
};

/** A message of a game, in words. `coachText` also knows those of reviews, lessons and drills. */
export function hintText(message: HintMessage, naming: Naming): string {
  return messageText<HintMessages>(HINT_WORDING, message, naming);
}

const OFFER_CAPTIONS: Partial<Record<HintMessage['id'], () => string>> = {
  offerDig: () => t({ message: 'Dig', context: 'offer of a hint' }),
  offerFlagAndDig: () => t`Flag, then dig`,
  offerUnflag: () => t`Unflag`,
  offerUnflagAndDig: () => t`Unflag and dig`,
  offerGuess: () => t({ message: 'Risk', comment: 'A verb: dig a cell that may be a mine' }),
};

/** What an offer's button shows. Its name for a screen reader goes on to say which cells. */
export function offerCaption({ id }: HintMessage): string | undefined {
  return OFFER_CAPTIONS[id]?.();
}
