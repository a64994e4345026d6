import type { JSX } from 'preact';
import * as v from 'valibot';
import { dateInWords } from '../../../lib/dates';
import { counted, preciseTime } from '../../../lib/format';
import { Button } from '../../../ui/Button';
import * as icons from '../../../ui/icons';
import { useRemembered } from '../../../ui/useRemembered';
import { efficiencyOf, speedOf } from '../../modes/figures';
import type { Result } from '../../modes/records';
import { gameName, type Kind } from '../../modes/statistics';
import { playAgain } from './playAgain';
import styles from './Stats.module.css';

const PAGE_LENGTH = 10;

const OUTCOMES: Record<Result['outcome'], string> = {
  cleared: 'Won',
  flagged: 'Won by flagging',
  lost: 'Lost',
  abandoned: 'Given up',
};

interface BestTimesProps {
  readonly label: string;
  readonly wins: readonly Result[];
}

export function BestTimes({ label, wins }: BestTimesProps): JSX.Element {
  if (wins.length === 0) {
    return (
      <small>
        Your ten fastest clears will appear here. In free play, hinted games and retried boards do
        not count.
      </small>
    );
  }
  return (
    <ol class={styles.best} aria-label={label}>
      {wins.map((win) => (
        <li key={win.id}>
          <b>{preciseTime(win.time)}</b>
          <span>{gameName(win) || `3BV ${win.bbbv}`}</span>
          <small>{dayOf(win)}</small>
        </li>
      ))}
    </ol>
  );
}

/** The latest games first. A long log is shown a page at a time. */
export function History({ kind: { key, results } }: { readonly kind: Kind }): JSX.Element {
  const shown = useRemembered(`history ${key}`, v.number(), PAGE_LENGTH);
  const length = shown.value;
  const latest = results.slice(-length).reverse();
  return (
    <>
      <ol class={styles.history} aria-label="History">
        {latest.map((result) => (
          <Game key={result.id} result={result} />
        ))}
      </ol>
      {length < results.length && (
        <Button label="Show older games" onClick={() => (shown.value = length * 2)} />
      )}
    </>
  );
}

function Game({ result }: { readonly result: Result }): JSX.Element {
  const { id, outcome, time, hints, retried } = result;
  const speed = speedOf(result);
  const efficiency = efficiencyOf(result);
  const details = [
    gameName(result),
    `3BV ${result.bbbv}`,
    speed && `${speed.toFixed(2)} 3BV/s`,
    efficiency && `${Math.round(efficiency * 100)}% efficiency`,
    hints && counted(hints, 'hint'),
    retried && 'retried',
    dayOf(result),
  ];
  return (
    <li>
      <div>
        <b>
          {OUTCOMES[outcome]} in {preciseTime(time)}
        </b>
        <small>{details.filter(Boolean).map(unbroken).join(' · ')}</small>
      </div>
      <Button label="Review" icon={icons.review} shape="icon" href={`#/mines/review/${id}`} />
      <Button
        label="Play again"
        icon={icons.restart}
        shape="icon"
        onClick={() => void playAgain(result)}
      />
    </li>
  );
}

function unbroken(detail: unknown): string {
  return String(detail).replaceAll(' ', '\u00a0');
}

function dayOf({ endedOn }: Result): string {
  return dateInWords(endedOn, { dateStyle: 'medium' });
}
