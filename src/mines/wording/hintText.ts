import { plural, select, t } from '@lingui/core/macro';
import type { HintMessage, HintMessages } from '../coach/hintMessages';
import type { Grade } from '../rules/grade';
import { DEEP_STEP_WORDING } from './deepStepText';
import { LOCAL_STEP_WORDING } from './localStepText';
import { messageText, type CellNamer, type MessageWording } from './messageText';

/** Beyond these, the marks on the board stand in for names. */
const MAX_CLUES_TO_LOOK_AT = 3;
const MAX_CELLS_ON_A_BUTTON = 2;

const QUESTIONS: Record<Grade, () => string> = {
  single: () => t`Where must its mines be?`,
  subset: () => t`Which hidden cells do they share?`,
  overlap: () => t`How many mines can their shared cells hold?`,
  chain: () => t`Suppose a mine beside one, and follow it through.`,
  count: () => t`Compare what is needed there with the mines left.`,
};

export const HINT_WORDING: MessageWording<HintMessages> = {
  ...LOCAL_STEP_WORDING,
  ...DEEP_STEP_WORDING,
  lookAt: ({ clues, clueCount, kind }) =>
    clueCount > MAX_CLUES_TO_LOOK_AT
      ? select(kind, { number: 'Look at the marked numbers.', other: 'Look at the marked clues.' })
      : t`Look at ${clues}.`,
  lookAtCount: () => t`Look at how many mines are left.`,
  question: ({ rule }) => QUESTIONS[rule](),
  easyMinesFirst: () => t`Start with the easy mines.`,
  eachNeedsAll: ({ kind }) =>
    select(kind, {
      number: 'Each marked number touches only as many hidden cells as it needs.',
      other: 'Each marked clue has only as many hidden cells as it needs.',
    }),
  soMarkedAreMines: ({ count }) =>
    plural(count, {
      one: `So the ${count} cell marked around them is a mine.`,
      other: `So the ${count} cells marked around them are mines.`,
    }),
  mustGuess: () => t`No cell is provably safe, so it takes a guess.`,
  safestCell: ({ cell, chance }) =>
    t`Nowhere is safer than ${cell}: its chance of a mine is ${chance}.`,
  allOpen: () => t`Every safe cell is open.`,
  startAnywhere: () => t`Your first dig is always safe, so start anywhere.`,
  inTheMiddle: ({ cell }) => t`${cell} is in the middle.`,
  wrongFlag: ({ cell }) => t`The flag at ${cell} is wrong.`,
  cluesShowWhy: () => t`The numbers show why.`,
  takeFlagOff: () => t`Nothing proves a mine there, so take it off.`,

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

/** A message of a hint, in words. `coachText` also knows those of reviews, lessons and drills. */
export function hintText(message: HintMessage, nameOf: CellNamer): string {
  return messageText<HintMessages>(HINT_WORDING, message, nameOf);
}
