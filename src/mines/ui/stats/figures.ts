import { t } from '@lingui/core/macro';
import { numberText, percentText } from '../../../i18n/intl';
import { efficiencyOf, speedOf, type Result } from '../../modes/records';

export function bbbvText({ bbbv }: Result): string {
  return t`3BV ${bbbv}`;
}

/** A game's 3BV, 3BV/s and efficiency, as far as it has them. A relaxed game has no speed. */
export function figuresOf(result: Result): string[] {
  const speed = result.relaxed ? null : speedOf(result);
  const efficiency = efficiencyOf(result);
  const perSecond = numberText(speed ?? 0, 2);
  const percent = percentText(efficiency ?? 0);
  return [
    bbbvText(result),
    ...(speed === null ? [] : [t`${perSecond} 3BV/s`]),
    ...(efficiency === null ? [] : [t`${percent} efficiency`]),
  ];
}
