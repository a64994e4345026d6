import { t } from '@lingui/core/macro';
import type { Wording } from '../../i18n/wording';
import type { CoachRefusals } from '../coach/drills';

export const COACH_REFUSALS: Wording<CoachRefusals> = {
  noDrill: () => t`No drill turned up for this lesson. Try again.`,
};
