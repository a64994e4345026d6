import { wordRefusal } from '../../i18n/wording';
import type { Refusal } from '../../lib/refusal';
import { COACH_REFUSALS } from './coachRefusals';
import { FORMAT_REFUSALS } from './formatRefusals';
import { MODE_REFUSALS } from './modeRefusals';
import { SOLVER_REFUSALS } from './solverRefusals';

const REFUSALS = { ...COACH_REFUSALS, ...FORMAT_REFUSALS, ...MODE_REFUSALS, ...SOLVER_REFUSALS };

/** Any refusal of the game of Mines, in words. */
export function refusalText(refusal: Refusal): string {
  return wordRefusal(refusal, REFUSALS);
}
