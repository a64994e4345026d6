import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Refusal } from '../../lib/refusal';
import { Message } from '../../ui/Message';
import { refusalText } from '../wording/refusals';

/** The screen for an address that cannot be played. */
export function Refused({ refusal }: { readonly refusal: Refusal }): JSX.Element {
  return <Message title={t`No way through`} text={refusalText(refusal)} />;
}
