import * as v from 'valibot';
import { preference } from '../../../storage/preference';
import { GRADES } from '../../rules/grade';

export const FIT = 'Fit';

export const densitySchema = v.picklist(['few', 'some', 'many']);

export const choiceSchema = v.object({
  /** A preset's id, or `FIT`. Any other means the custom size. */
  size: v.string(),
  density: v.optional(densitySchema, 'some'),
  custom: v.object({ width: v.number(), height: v.number(), mineCount: v.number() }),
  rules: v.picklist(['free', 'classic']),
  grade: v.nullable(v.picklist(GRADES)),
});

/** The custom size until the player has chosen one. */
export const FIRST_CUSTOM = { width: 9, height: 9, mineCount: 12 };

/** What the free-play form said when it last started a game. */
export const lastChoice = preference('mines.freePlay', choiceSchema, {
  size: 'Beginner',
  density: 'some',
  custom: FIRST_CUSTOM,
  rules: 'free',
  grade: null,
});
