import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { spaceAfter } from '../../../i18n/intl';
import { phraseText } from '../../../i18n/phrase';
import { Actions, Button } from '../../../ui/Button';
import { lazy } from '../../../ui/lazy';
import { Sheet } from '../../../ui/Sheet';
import { logSpecOf, specOf } from '../../modes/mode';
import { isWin, type Result } from '../../modes/records';
import type { Afterword } from '../../modes/spec';
import { expertFigures } from '../expert';
import { SealLine } from '../seal/SealLine';
import { useLuck } from '../seal/useLuck';
import { relaxedPlay } from '../settings';
import styles from './Play.module.css';
import { ResultFigures } from './ResultFigures';
import { Stars } from './Stars';
import { afterwordOf, waysOn, type Ended } from './waysOn';

const RaceOutcome = lazy(() => import('../race/RaceOutcome'), 'RaceOutcome');
const ShareResult = lazy(() => import('../daily/ShareResult'), 'ShareResult');

export function ResultSheet(ended: Ended): JSX.Element {
  const { session, ending, wasLucky, onCommand } = ended;
  const { rival } = session;
  const won = isWin(ending.result);
  const afterword = afterwordOf(session, ending.result);
  const { share } = afterword;
  const { result, lucky } = useLuck(session, ending.result, won || Boolean(share));
  const stars = won && specOf(session.mode).stars?.(session.game.value, result.time);
  const remark = afterword.remark ? phraseText(afterword.remark) : remarkOnRecords(result);
  // The bar has the time of a loss, and the lanes that of a race.
  const hasFigures = !result.relaxed && (expertFigures.value || (won && !rival));
  const { main, beside, above, offersRelaxed } = waysOn(ended);
  useLayoutEffect(() => {
    if (won && lucky?.length) wasLucky.value = true;
  }, [lucky]);

  function relax(): void {
    relaxedPlay.value = true;
    onCommand('restart');
  }

  return (
    <Sheet
      title={won ? t`Cleared` : t`Game over`}
      aside={stars ? <Stars earned={stars} /> : !won && share && <ShareLine share={share} />}
      takesFocus
    >
      {rival && <RaceOutcome {...{ session, rival }} />}
      {hasFigures && <ResultFigures {...{ session, ending }} />}
      {won && session.hasMoves.value && <SealLine {...{ result, lucky }} />}
      {remark && <small>{remark}</small>}
      {won && share && <ShareLine share={share} />}
      {offersRelaxed && (
        <div class={styles.line}>
          <p>{t`Try it with no clock, and no way to lose?`}</p>
          <Button label={t`Relaxed play`} onClick={relax} />
        </div>
      )}
      {above.length > 0 && <Actions>{above.map((way) => way({}))}</Actions>}
      <MainRow>
        {beside.map((way) => way({ shape: 'icon' }))}
        {share && (
          <ShareResult {...{ session, share, result, lucky }} look={main ? 'plain' : 'primary'} />
        )}
        {main?.({ look: 'primary' })}
      </MainRow>
    </Sheet>
  );
}

/** The row of a result's main button, which stays in view if the result has to scroll. */
export function MainRow({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.waysOn}>
      <Actions>{children}</Actions>
    </div>
  );
}

/** A line about an attempt at a Daily. */
export function ShareLine({ share }: Required<Pick<Afterword, 'share'>>): JSX.Element {
  const heading = phraseText(share.heading);
  return (
    <small>
      <b>{heading}</b>
      {spaceAfter(heading)}
      {share.note && phraseText(share.note)}
    </small>
  );
}

/** Says why a win sets no record, or a record of its own. */
function remarkOnRecords(result: Result): string | undefined {
  if (result.relaxed && result.stars > 0)
    return t`Relaxed play earns one star, and sets no record.`;
  if (!isWin(result) || logSpecOf(result.kind).records !== 'first attempt') return undefined;
  if (result.relaxed) return t`Relaxed play sets no record.`;
  if (result.retried) return t`A retried board sets no record.`;
  if (result.hints > 0) return t`A game with hints sets no record.`;
  return result.outcome === 'flagged'
    ? t`Won by flagging, which keeps its own records.`
    : undefined;
}
