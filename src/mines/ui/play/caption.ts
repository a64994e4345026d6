import { t } from '@lingui/core/macro';
import { phraseText } from '../../../i18n/phrase';
import { specOf } from '../../modes/mode';
import { bbbvPartsOf } from '../../rules/bbbv';
import type { Session } from '../../session/session';
import { expertFigures } from '../expert';

/** The facts beside a game's title: its rules, its difficulty and what it is played for. */
export function captionOf(session: Session): (string | false)[] {
  const { mode } = session;
  const spec = specOf(mode);
  const { record, retried } = session.save.peek();
  const { noGuess, safeFirstDig, winByFlags, relaxed } = record.rules;
  const { bbbv } = bbbvPartsOf(session.board.peek());
  // A free board has no number or date, so its 3BV is what tells its difficulty.
  const showsBbbv = spec.isFreePlay || (expertFigures.peek() && !relaxed);
  return [
    noGuess ? t`No guessing` : safeFirstDig ? t`Classic rules` : t`May need a guess`,
    showsBbbv && !session.awaitsFirstDig.peek() && t`3BV ${bbbv}`,
    ...(spec.caption?.(mode, record.rules) ?? []).map(phraseText),
    Boolean(relaxed) && t`Relaxed`,
    winByFlags && t`Flags win`,
    retried && spec.log.records === 'first attempt' && t`Retried`,
  ];
}
