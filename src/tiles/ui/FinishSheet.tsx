import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listed, preciseTime } from '../../lib/format';
import { clamp } from '../../lib/numbers';
import { Facts, type Fact } from '../../ui/Figure';
import { ReplayControls } from '../../ui/ReplayControls';
import { Sheet } from '../../ui/Sheet';
import { stateOf, type GameRecord } from '../rules/game';
import { askSolver } from './askSolver';
import type { Finish } from './session';

/** A replay keeps the player's rhythm, but not their long thoughts. */
const REPLAY_WAIT_MS = { least: 140, most: 900 };

/** One viewing of the replay. */
export interface Viewing {
  /** How many pushes are shown. */
  readonly shown: Signal<number>;
  readonly autoplay: boolean;
}

interface FinishSheetProps {
  readonly finish: Finish;
  readonly record: GameRecord;
  readonly viewing?: Viewing;
  readonly onCloseReplay: () => void;
}

function praiseFor(finish: Finish, fewest?: number): string {
  if (finish.assisted) return 'Well done! A game with help sets no records.';
  const cheer = finish.moves === fewest ? 'Perfect! There is no shorter way.' : 'Congratulations!';
  if (finish.linked) return `${cheer} A game from a link sets no records.`;
  const records = [finish.isBestTime && 'best time', finish.isFewestMoves && 'fewest moves'];
  const broken = listed(records.filter((record) => record !== false));
  return broken ? `${cheer} That is your ${broken} yet.` : cheer;
}

/** The result of a solved game, or its replay. */
export function FinishSheet(props: FinishSheetProps): JSX.Element {
  const { finish, record, viewing } = props;
  const { start, pushes } = record;
  const [fewest, setFewest] = useState<number>();

  useEffect(() => {
    // A shuffled 5×5 board is beyond proof, but one from a link may be easy.
    if (finish.side === 5 && !finish.linked) return;
    const search = new AbortController();
    askSolver(start, { signal: search.signal }).then(
      ({ route, shortest }) => shortest && setFewest(route.length),
      // The result is complete without this figure.
      () => undefined,
    );
    return () => search.abort();
  }, []);

  function waitBefore(index: number): number {
    const wait = index === 0 ? Infinity : pushes[index].at - pushes[index - 1].at;
    return clamp(wait, REPLAY_WAIT_MS.least, REPLAY_WAIT_MS.most);
  }

  if (viewing) {
    return (
      <Sheet title="Replay" onClose={props.onCloseReplay}>
        <ReplayControls
          key={viewing}
          {...viewing}
          moveCount={pushes.length}
          movesIn={(count) => stateOf(record, count).moves}
          waitBefore={waitBefore}
        />
      </Sheet>
    );
  }
  const facts: Fact[] = [
    ['Moves', finish.moves],
    ['Time', preciseTime(finish.time)],
  ];
  if (fewest) facts.push(['Fewest possible', fewest]);
  return (
    <Sheet title="Solved" takesFocus>
      <p>{praiseFor(finish, fewest)}</p>
      <Facts facts={facts} />
    </Sheet>
  );
}
