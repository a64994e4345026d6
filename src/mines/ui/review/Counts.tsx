import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { VERDICTS, type Judgement } from '../../coach/verdicts';
import type { GameRecord } from '../../rules/move';
import { Badge } from './Badges';
import styles from './Review.module.css';

type Counted = (typeof VERDICTS)[number] | 'stop';

const LABELS: Record<Counted, () => string> = {
  proven: () => t`proven moves`,
  lucky: () => t`lucky moves`,
  forced: () => t`forced moves`,
  mistake: () => t`mistake moves`,
  stop: () => t`stopped digs`,
};

/** The word under each count. Most are the same for any number in English alone. */
const NAMES: Record<Counted, (count: number) => string> = {
  proven: (count) => plural(count, { other: 'proven' }),
  lucky: (count) => plural(count, { other: 'lucky' }),
  forced: (count) => plural(count, { other: 'forced' }),
  mistake: (count) => plural(count, { one: 'mistake', other: 'mistakes' }),
  stop: (count) => plural(count, { other: 'stopped' }),
};

interface CountsProps {
  readonly record: GameRecord;
  readonly judgements: readonly Judgement[];
}

/** How many moves there were of each kind. In a puzzle, a dig is either proven or stopped. */
export function Counts({ record, judgements }: CountsProps): JSX.Element {
  const all = [
    ...judgements.map(({ verdict }) => verdict),
    ...record.moves.flatMap(({ action }) => (action === 'stop' ? [action] : [])),
  ];
  const { provenOnly, relaxed } = record.rules;
  // A game can have become relaxed on the way, and a board that needs a guess allows one.
  const kinds: readonly Counted[] =
    provenOnly || relaxed
      ? [...VERDICTS.filter((kind) => kind === 'proven' || all.includes(kind)), 'stop']
      : VERDICTS;
  const countOf = (kind: Counted): number => all.filter((each) => each === kind).length;
  return (
    <>
      {kinds.map((kind) => (
        <div key={kind} class={styles.verdictCount}>
          <Badge moment={kind} />
          <b role="group" aria-label={LABELS[kind]()}>
            {countOf(kind)}
          </b>
          <small aria-hidden="true">{NAMES[kind](countOf(kind))}</small>
        </div>
      ))}
    </>
  );
}
