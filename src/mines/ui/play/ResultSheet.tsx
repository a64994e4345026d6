import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phraseText } from '../../../i18n/phrase';
import { goInstead, linkTo } from '../../../platform/route';
import { today } from '../../../platform/today';
import { Actions, Button } from '../../../ui/Button';
import { HomeButton } from '../../../ui/HomeButton';
import * as icons from '../../../ui/icons';
import page from '../../../ui/Page.module.css';
import { ShareButton } from '../../../ui/ShareButton';
import { Sheet } from '../../../ui/Sheet';
import { logSpecOf, specOf } from '../../modes/mode';
import { isWin, type Result } from '../../modes/records';
import type { Afterword } from '../../modes/spec';
import { MINES_ROUTES } from '../../routes';
import type { Ending, Session } from '../../session/session';
import { playFrom } from '../replays';
import { minesStore } from '../store';
import { ResultFigures } from './ResultFigures';
import { Stars } from './Stars';
import type { Command } from './useCommands';

export interface ResultSheetProps {
  readonly session: Session;
  readonly ending: Ending;
  readonly onCommand: (command: Command) => void;
}

export function ResultSheet({ session, ending, onCommand }: ResultSheetProps): JSX.Element {
  const { mode } = session;
  const { result } = ending;
  const spec = specOf(mode);
  const { isFreePlay } = spec;
  const won = isWin(result);
  const stars = won && spec.stars?.(session.game.value, result.time);
  const afterword = afterwordOf(session, result);
  const { next, share } = afterword;
  const remark = afterword.remark ? phraseText(afterword.remark) : remarkOnRecords(result);
  const moveCount = session.save.value.record.moves.length;
  const gameId = result.id;

  return (
    <Sheet
      title={won ? t`Cleared` : t`Game over`}
      aside={stars && <Stars earned={stars} />}
      takesFocus
    >
      {!result.relaxed && <ResultFigures {...{ session, ending }} />}
      {remark && <small>{remark}</small>}
      {share && <ShareResult {...{ session, share }} />}
      {!won && (
        <Actions>
          <Button label={t`Why did I lose?`} href={MINES_ROUTES.whyLost.href({ gameId })} />
          <Button
            label={t`Take back`}
            icon={icons.undo}
            onClick={() => void playFrom(gameId, moveCount - 1, goInstead)}
          />
        </Actions>
      )}
      <Actions>
        <HomeButton shape="icon" />
        {session.hasMoves.value && (
          <Button
            label={t`Review`}
            icon={icons.review}
            shape={isFreePlay ? 'icon' : 'row'}
            href={MINES_ROUTES.review.href({ gameId })}
          />
        )}
        <Button
          label={isFreePlay ? t`Retry this board` : t`Retry`}
          icon={icons.restart}
          shape={isFreePlay ? 'icon' : 'row'}
          look={won || isFreePlay ? 'plain' : 'primary'}
          onClick={() => onCommand('restart')}
        />
        {isFreePlay && (
          <Button label={t`New game`} look="primary" onClick={() => onCommand('newGame')} />
        )}
        {next && <Button label={t`Next`} look="primary" onClick={() => goInstead(next)} />}
      </Actions>
    </Sheet>
  );
}

export function afterwordOf({ mode }: Session, result: Result): Afterword {
  return specOf(mode).afterword?.(mode, result, minesStore.summary.value, today.value) ?? {};
}

interface ShareResultProps {
  readonly session: Session;
  readonly share: NonNullable<Afterword['share']>;
}

export function ShareResult({ session, share }: ShareResultProps): JSX.Element {
  return (
    <div class={page.heading}>
      <p style={{ flex: '1' }}>
        <b>{phraseText(share.heading)}</b> {share.note && phraseText(share.note)}
      </p>
      <ShareButton text={`${phraseText(share.text)} ${linkTo(session.address)}`} />
    </div>
  );
}

/** Says why a win sets no record, or a record of its own. */
function remarkOnRecords(result: Result): string | undefined {
  if (!isWin(result) || logSpecOf(result.kind).records !== 'first attempt') return undefined;
  if (result.retried) return t`A retried board sets no record.`;
  if (result.hints > 0) return t`A game with hints sets no record.`;
  return result.outcome === 'flagged'
    ? t`Won by flagging, which keeps its own records.`
    : undefined;
}
