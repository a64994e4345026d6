import type { JSX } from 'preact';
import { counted, preciseTime } from '../../lib/format';
import { Facts, type Fact } from '../../ui/Figure';
import { Section } from '../../ui/Page';
import { SIDES } from '../rules/position';
import { averageOf, type Tally } from '../rules/records';
import { store } from './store';

const AVERAGES = [5, 12];

function factsOf(tally: Tally): Fact[] {
  const { bestTime, fewestMoves } = tally;
  const averages = AVERAGES.map((games): Fact => {
    const time = averageOf(tally, games, 'time');
    const moves = Math.round(averageOf(tally, games, 'moves') ?? 0);
    return [`Average of ${games}`, time === null ? '–' : `${preciseTime(time)} · ${moves} moves`];
  });
  return [
    ['Best time', bestTime === null ? '–' : preciseTime(bestTime)],
    ['Fewest moves', fewestMoves ?? '–'],
    ...averages,
  ];
}

export function TilesStats(): JSX.Element {
  const summary = store.summary.value;
  const played = SIDES.filter((side) => summary[side].solved > 0);
  return (
    <Section title="Tiles">
      {played.map((side) => (
        <section key={side} aria-label={`${side}×${side}`}>
          <h3>
            {side}×{side} <small>{counted(summary[side].solved, 'game')} solved</small>
          </h3>
          <Facts facts={factsOf(summary[side])} />
        </section>
      ))}
      <small>
        {played.length > 0
          ? 'An average leaves out the best and the worst. Games with help or from a link set no records.'
          : 'Solve a puzzle, and your records will appear here.'}
      </small>
    </Section>
  );
}
