import { t } from '@lingui/core/macro';
import { wordRefusal, type Wording } from '../../i18n/wording';
import type { Refusal } from '../../lib/refusal';
import type { CoachRefusals } from '../coach/drills';
import { FORMAT_REFUSALS } from './formatRefusals';
import { MODE_REFUSALS } from './modeRefusals';
import { SOLVER_REFUSALS } from './solverRefusals';

export const COACH_REFUSALS: Wording<CoachRefusals> = {
  noDrill: () => t`No drill turned up for this lesson. Try again.`,
};

const REFUSALS = { ...COACH_REFUSALS, ...FORMAT_REFUSALS, ...MODE_REFUSALS, ...SOLVER_REFUSALS };

/** Any refusal of the game of Mines, in words. */
export function refusalText(refusal: Refusal): string {
  return wordRefusal(refusal, REFUSALS);
}
