import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { goInstead, returnTo } from '../../../platform/route';
import { Button } from '../../../ui/Button';
import { Facts } from '../../../ui/Figure';
import { HomeButton } from '../../../ui/HomeButton';
import * as icons from '../../../ui/icons';
import { Sheet } from '../../../ui/Sheet';
import { specOf } from '../../modes/mode';
import { isPerfect } from '../../modes/records';
import { MINES_ROUTES } from '../../routes';
import { ShareResult } from '../daily/ShareResult';
import { MainRow, ShareLine } from '../play/ResultSheet';
import { afterwordOf, type Ended } from '../play/waysOn';
import { Seal } from '../seal/Seal';

/** A puzzle can only be cleared, and is not timed. */
export function PuzzleResult({
  session,
  ending,
  onCommand,
}: Pick<Ended, 'session' | 'ending' | 'onCommand'>): JSX.Element {
  const { result } = ending;
  const { isFreePlay } = specOf(session.mode);
  const { next, remark, share } = afterwordOf(session, result);
  const perfect = isPerfect(result);
  return (
    <Sheet title={t`Cleared`} aside={perfect && <Seal />} takesFocus>
      {perfect ? (
        <p>
          <b>{t`Perfect`}</b> · {t`No hint, and no dig stopped.`}
        </p>
      ) : (
        <Facts
          facts={[
            [t`Hints`, result.hints],
            [t`Stopped digs`, result.stops ?? 0],
          ]}
        />
      )}
      {remark && <small>{phraseText(remark)}</small>}
      {share && <ShareLine share={share} />}
      <MainRow>
        <HomeButton shape="icon" />
        <Button
          label={t`Review`}
          icon={icons.review}
          shape="icon"
          href={MINES_ROUTES.review.href({ gameId: result.id })}
        />
        <Button
          label={t`The Trail`}
          look={next || isFreePlay || share ? 'plain' : 'primary'}
          onClick={() => returnTo(MINES_ROUTES.trail.path())}
        />
        {share && <ShareResult {...{ session, share, result }} lucky={[]} look="primary" />}
        {isFreePlay && (
          <Button label={t`New puzzle`} look="primary" onClick={() => onCommand('newGame')} />
        )}
        {next && <Button label={t`Next`} look="primary" onClick={() => goInstead(next)} />}
      </MainRow>
    </Sheet>
  );
}
