import { phraseText } from '../../i18n/phrase';
import { today } from '../../platform/today';
import { specOf, type Mode } from '../modes/mode';

export function titleOf(mode: Mode): string {
  return phraseText(specOf(mode).title(mode, today.value));
}
