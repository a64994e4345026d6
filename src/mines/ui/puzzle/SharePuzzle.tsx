import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { linkTo } from '../../../platform/route';
import { Dialog } from '../../../ui/Dialog';
import { LinkToShare } from '../../../ui/LinkToShare';
import { encodePuzzle } from '../../formats/puzzleCode';
import { addressOf, specOf } from '../../modes/mode';
import type { Session } from '../../session/session';

/** A puzzle with a number or a date goes by its address, so that it counts for the friend too. */
function addressToShare({ mode, board }: Session): string {
  const hasOwnAddress = specOf(mode).region && !specOf(mode).isFreePlay;
  return addressOf(
    hasOwnAddress ? mode : { type: 'sharedPuzzle', code: encodePuzzle(board.peek()) },
  );
}

/** No other program's format can hold a puzzle, so there is only the link. */
export function SharePuzzle(props: { session: Session; onClose: () => void }): JSX.Element {
  const link = linkTo(addressToShare(props.session));
  return (
    <Dialog title={t`Share this puzzle`} onClose={props.onClose}>
      <p>{t`The link opens it from the start, and gives no mine away.`}</p>
      <LinkToShare link={link} />
    </Dialog>
  );
}
