import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { phraseText } from '../../../i18n/phrase';
import { linkTo } from '../../../platform/route';
import type { ButtonStyle } from '../../../ui/Button';
import { ShareButton } from '../../../ui/ShareButton';
import { isProven } from '../../modes/records';
import type { Afterword } from '../../modes/spec';
import { squaresOf, type Square, type Squares } from '../../modes/squares';
import type { Session } from '../../session/session';
import type { Luck } from '../seal/useLuck';

const SQUARES: Record<Square, string> = {
  quick: '🟩',
  steady: '🟨',
  slow: '🟧',
  mine: '🟥',
  hint: '🟦',
  lucky: '🟪',
  stop: '🟫',
  none: '⬜',
  unreached: '⬛',
};

interface ShareResultProps extends Luck, ButtonStyle {
  readonly session: Session;
  readonly share: NonNullable<Afterword['share']>;
}

/** The button that sends how an attempt at a Daily went. */
export function ShareResult({
  session,
  share,
  result,
  lucky,
  look,
}: ShareResultProps): JSX.Element {
  const { record } = session.save.value;
  const canDraw = lucky !== undefined && session.hasMoves.value;
  const rows = useMemo(() => (canDraw ? rowsOf(squaresOf(record, lucky)) : []), [canDraw]);
  const lines = [
    phraseText(share.text),
    ...rows,
    isProven(result) && t`Proven: no luck and no hint.`,
    share.isLate && t`Cleared late.`,
    linkTo(session.address),
  ];
  return <ShareButton text={lines.filter(Boolean).join('\n')} look={look} />;
}

function rowsOf({ pace, hints, luck }: Squares): string[] {
  const row = (parts: readonly Square[]): string => parts.map((part) => SQUARES[part]).join('');
  const [paceRow, hintRow, luckRow] = [pace ?? [], hints, luck].map(row);
  return [pace ? t`${paceRow} pace` : '', t`${hintRow} hints`, t`${luckRow} luck`];
}
