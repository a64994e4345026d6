import { plural, t } from '@lingui/core/macro';
import { percentText } from '../../i18n/intl';
import { percentOf } from '../coach/chance';

/** Small amounts are words, so that they are not taken for numbers on the board. */
export function amountText(amount: number): string {
  return t({
    comment: 'An amount of mines or cells, within a sentence',
    message: plural(amount, {
      0: 'no',
      1: 'one',
      2: 'two',
      3: 'three',
      4: 'four',
      5: 'five',
      6: 'six',
      7: 'seven',
      8: 'eight',
      other: '#',
    }),
  });
}

/** "12%", "under 1%". */
export function chanceText(chance: number): string {
  const percent = percentText(percentOf(chance) / 100);
  if (chance > 0 && chance < 0.005) return t`under ${percent}`;
  return chance < 1 && chance >= 0.995 ? t`over ${percent}` : percent;
}
