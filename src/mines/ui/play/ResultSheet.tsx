import { t } from '@lingui/core/macro';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { goInstead } from '../../../platform/route';
import { today } from '../../../platform/today';
import { Actions, Button } from '../../../ui/Button';
import { HomeButton } from '../../../ui/HomeButton';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { Sheet } from '../../../ui/Sheet';
import { logSpecOf, specOf } from '../../modes/mode';
import { isOnLosingRun } from '../../modes/progress';
import { isWin, type Result, type Save } from '../../modes/records';
import type { Afterword } from '../../modes/spec';
import { MINES_ROUTES } from '../../routes';
import type { Ending, Session } from '../../session/session';
import { ShareResult } from '../daily/ShareResult';
import { expertFigures } from '../expert';
import { playFrom } from '../replays';
import { SealLine } from '../seal/SealLine';
import { useLuck } from '../seal/useLuck';
import { relaxedPlay } from '../settings';
import { minesStore } from '../store';
import styles from './Play.module.css';
import { RaceButton, racesOf } from './RaceButton';
import { ResultFigures } from './ResultFigures';
import { Stars } from './Stars';
import type { Command } from './useCommands';

const RaceOutcome = lazy(() => import('../race/RaceOutcome'), 'RaceOutcome');

export interface ResultSheetProps {
  readonly session: Session;
  readonly ending: Ending;
  /** Whether the player has asked for the mines that a loss keeps hidden. */
  readonly showsMines: Signal<boolean>;
  readonly onCommand: (command: Command) => void;
  readonly onReplace: (save: Save) => void;
}

export function ResultSheet(props: ResultSheetProps): JSX.Element {
  const { session, ending, showsMines } = props;
  const { rival } = session;
  const game = session.game.value;
  const won = isWin(ending.result);
  const afterword = afterwordOf(session, ending.result);
  const { share } = afterword;
  const { result, lucky } = useLuck(session, ending.result, won || Boolean(share));
  const stars = won && specOf(session.mode).stars?.(game, result.time);
  const remark = afterword.remark ? phraseText(afterword.remark) : remarkOnRecords(result);
  // The bar has the time of a loss, and the lanes that of a race.
  const hasFigures = !result.relaxed && (expertFigures.value || (won && !rival));
  const reveal = !won && game.rules.hidesMines && (
    <Button
      label={t`Show the mines`}
      look="quiet"
      pressed={showsMines.value}
      onClick={() => (showsMines.value = !showsMines.value)}
    />
  );

  return (
    <Sheet
      title={won ? t`Cleared` : t`Game over`}
      aside={stars ? <Stars earned={stars} /> : reveal}
      takesFocus
    >
      {rival && <RaceOutcome {...{ session, rival }} />}
      {hasFigures && <ResultFigures {...{ session, ending }} />}
      {won && session.hasMoves.value && <SealLine {...{ result, lucky }} />}
      {remark && <small>{remark}</small>}
      {share && <ShareResult {...{ session, share, result, lucky }} />}
      {!won && <AfterLoss {...props} />}
      <div class={styles.waysOn}>
        <WaysOn {...props} next={afterword.next} />
      </div>
    </Sheet>
  );
}

function AfterLoss({ session, ending, onCommand }: ResultSheetProps): JSX.Element {
  const gameId = ending.result.id;
  const moveCount = session.save.value.record.moves.length;
  // A fast player loses many a free board, and means to.
  const isFastPlay = expertFigures.value && specOf(session.mode).isFreePlay;
  const offersRelaxed =
    isOnLosingRun(minesStore.summary.value) && !relaxedPlay.value && !session.rival && !isFastPlay;

  function relax(): void {
    relaxedPlay.value = true;
    onCommand('restart');
  }

  return (
    <>
      {offersRelaxed && (
        <div class={styles.line}>
          <p>{t`Try it with no clock, and no way to lose?`}</p>
          <Button label={t`Relaxed play`} onClick={relax} />
        </div>
      )}
      <Actions>
        <Button label={t`Why did I lose?`} href={MINES_ROUTES.whyLost.href({ gameId })} />
        <Button
          label={t`Take back`}
          icon={icons.undo}
          onClick={() => void playFrom(gameId, moveCount - 1, goInstead)}
        />
      </Actions>
    </>
  );
}

function WaysOn(props: ResultSheetProps & { readonly next?: string }): JSX.Element {
  const { session, ending, onCommand, onReplace, next } = props;
  const { isFreePlay, rivalOf } = specOf(session.mode);
  const won = isWin(ending.result);
  const races = won && racesOf(session, onReplace);
  return (
    <Actions>
      <HomeButton shape="icon" />
      {session.hasMoves.value && (
        <Button
          label={t`Review`}
          icon={icons.review}
          shape="icon"
          href={MINES_ROUTES.review.href({ gameId: ending.result.id })}
        />
      )}
      <Button
        label={isFreePlay ? t`Retry this board` : t`Retry`}
        icon={icons.restart}
        shape={won || isFreePlay ? 'icon' : 'row'}
        look={won || isFreePlay ? 'plain' : 'primary'}
        onClick={() => onCommand('restart')}
      />
      {races && (
        <RaceButton
          shape={isFreePlay || next ? 'icon' : 'row'}
          look={rivalOf ? 'primary' : 'plain'}
          {...races}
        />
      )}
      {isFreePlay && (
        <Button label={t`New game`} look="primary" onClick={() => onCommand('newGame')} />
      )}
      {next && <Button label={t`Next`} look="primary" onClick={() => goInstead(next)} />}
    </Actions>
  );
}

export function afterwordOf({ mode }: Session, result: Result): Afterword {
  return specOf(mode).afterword?.(mode, result, minesStore.summary.value, today.value) ?? {};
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
