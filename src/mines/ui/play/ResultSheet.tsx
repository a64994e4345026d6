import type { JSX } from 'preact';
import { preciseTime } from '../../../lib/format';
import { goInstead } from '../../../platform/route';
import { Actions, Button } from '../../../ui/Button';
import { Facts } from '../../../ui/Figure';
import { HomeButton } from '../../../ui/HomeButton';
import * as icons from '../../../ui/icons';
import { lazy } from '../../../ui/lazy';
import { Sheet } from '../../../ui/Sheet';
import { efficiencyOf, speedOf } from '../../modes/figures';
import { LEVELS } from '../../modes/levels';
import { addressOf, type Mode } from '../../modes/mode';
import { starsOf } from '../../modes/stars';
import { isFreePlay } from '../../modes/terms';
import styles from './Play.module.css';
import type { Ending, Standing } from './session';
import { Stars } from './Stars';
import type { Command } from './useCommands';

const DailyOutcome = lazy(() => import('./extras'), 'DailyOutcome');

interface ResultSheetProps {
  readonly mode: Mode;
  readonly standing: Standing;
  readonly ending: Ending;
  readonly onCommand: (command: Command) => void;
}

export function ResultSheet({ mode, standing, ending, onCommand }: ResultSheetProps): JSX.Element {
  const { result, isBest } = ending;
  const { game, save } = standing;
  const won = game.status === 'won';
  const isLevelWon = won && mode.type === 'level';
  const hasNext = isLevelWon && mode.level < LEVELS.length;
  const isFree = isFreePlay(mode);
  const efficiency = efficiencyOf(result);
  const review = `#/mines/review/${result.id}`;
  const moveCount = save.record.moves.length - 1;
  const remark =
    isLevelWon && !hasNext
      ? 'That was the last level. The Daily is new each day.'
      : remarkOn(mode, ending);

  return (
    <Sheet
      title={won ? 'Cleared' : 'Game over'}
      aside={isLevelWon && <Stars earned={starsOf(game, result.time)} />}
      takesFocus
    >
      <Facts
        facts={[
          [
            isBest ? 'Personal best' : 'Time',
            isBest ? (
              <mark class={styles.best}>{preciseTime(result.time)}</mark>
            ) : (
              preciseTime(result.time)
            ),
          ],
          ['3BV', result.bbbv],
          ['3BV/s', speedOf(result)?.toFixed(2) ?? '–'],
          ['Efficiency', efficiency === null ? '–' : `${Math.round(efficiency * 100)}%`],
        ]}
      />
      {remark && <small>{remark}</small>}
      {mode.type === 'daily' && <DailyOutcome date={mode.date} result={result} />}
      {!won && (
        <Actions>
          <Button label="Why did I lose?" href={`${review}/why`} />
          <Button
            label="Take back"
            icon={icons.undo}
            onClick={() => goInstead(addressOf({ type: 'practice', gameId: result.id, moveCount }))}
          />
        </Actions>
      )}
      <Actions>
        <HomeButton shape="icon" />
        {moveCount >= 0 && (
          <Button
            label="Review"
            icon={icons.review}
            shape={isFree ? 'icon' : 'row'}
            href={review}
          />
        )}
        <Button
          label={isFree ? 'Retry this board' : 'Retry'}
          icon={icons.restart}
          shape={isFree ? 'icon' : 'row'}
          look={won || isFree ? 'plain' : 'primary'}
          onClick={() => onCommand('restart')}
        />
        {isFree && <Button label="New game" look="primary" onClick={() => onCommand('newGame')} />}
        {hasNext && (
          <Button
            label="Next"
            look="primary"
            onClick={() => goInstead(addressOf({ ...mode, level: mode.level + 1 }))}
          />
        )}
      </Actions>
    </Sheet>
  );
}

/** Says why a win sets no record, or a record of its own. */
function remarkOn(mode: Mode, { result }: Ending): string | undefined {
  if (result.outcome === 'lost') return undefined;
  if (mode.type === 'practice') return 'Practice sets no record.';
  if (!isFreePlay(mode)) return undefined;
  if (result.retried) return 'A retried board sets no record.';
  if (result.hints > 0) return 'A game with hints sets no record.';
  return result.outcome === 'flagged' ? 'Won by flagging, which keeps its own records.' : undefined;
}
