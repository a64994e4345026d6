import * as v from 'valibot';
import { preference } from '../../../storage/preference';
import { GRADES } from '../../rules/grade';

const choiceSchema = v.object({
  /** A preset's name. Any other means the custom size. */
  size: v.string(),
  custom: v.object({ width: v.number(), height: v.number(), mineCount: v.number() }),
  rules: v.picklist(['free', 'classic']),
  grade: v.nullable(v.picklist(GRADES)),
});

/** What the free-play form said when it last started a game. */
export const lastChoice = preference('mines.freePlay', choiceSchema, {
  size: 'Beginner',
  custom: { width: 9, height: 9, mineCount: 12 },
  rules: 'free',
  grade: null,
});
