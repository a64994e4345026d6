import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { linkTo } from '../../../platform/route';
import { Actions } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import fields from '../../../ui/fields.module.css';
import { ShareButton } from '../../../ui/ShareButton';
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
      <textarea
        class={fields.text}
        aria-label={t`Link`}
        rows={3}
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Actions>
        <ShareButton label={t`Copy`} text={link} copyOnly />
        <ShareButton label={t`Share link`} look="primary" text={link} />
      </Actions>
    </Dialog>
  );
}
