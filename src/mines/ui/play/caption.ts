import { clockTime } from '../../../lib/format';
import { LEVELS } from '../../modes/levels';
import type { Mode } from '../../modes/mode';
import { parOf } from '../../modes/par';
import type { Save } from '../../modes/records';
import { isFreePlay } from '../../modes/terms';
import { bbbvPartsOf } from '../../rules/bbbv';

/** The facts beside a game's title: its rules, its difficulty and what it is played for. */
export function captionOf(
  mode: Mode,
  { record, retried }: Save,
  isBlank: boolean,
): (string | false)[] {
  const guessing = mode.type === 'board' ? 'May need a guess' : 'Classic rules';
  return [
    record.rules.noGuess ? 'No guessing' : guessing,
    !isBlank && `3BV ${bbbvPartsOf(record.board).bbbv}`,
    mode.type === 'level' && `Par ${clockTime(parOf(LEVELS[mode.level - 1]))}`,
    record.rules.winByFlags && 'Flags win',
    retried && isFreePlay(mode) && 'Retried',
  ];
}
