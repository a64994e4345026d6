import type { JSX } from 'preact';
import { Refusal } from '../../../lib/refusal';
import { Actions, Button } from '../../../ui/Button';
import { Facts } from '../../../ui/Figure';
import * as icons from '../../../ui/icons';
import { Section } from '../../../ui/Page';
import { useLoaded } from '../../../ui/useLoaded';
import type { BoardRead } from '../../formats/read';
import { encodeBoard } from '../../formats/shareCode';
import { GRADE_NAMES } from '../../modes/freePlay';
import { addressOf } from '../../modes/mode';
import { whyNothingToPlay } from '../../modes/nothingToPlay';
import type { Board } from '../../rules/board';
import { bbbvPartsOf } from '../../rules/bbbv';
import { askWorker } from '../askWorker';
import { refusalText } from '../../wording/refusals';
import { ExportPanel } from './ExportPanel';

interface Verdict {
  readonly words: string;
  /** The same board with a start that needs no guess, if it came without one. */
  readonly offer?: Board;
  readonly hasNothingToPlay?: boolean;
}

export function ImportedBoard({ format, board }: BoardRead): JSX.Element {
  const verdict = useLoaded((signal) => verdictOn(board, signal), [board]);
  const offer = verdict?.offer;
  return (
    <>
      <Section title="Your board">
        <small>Format: {format}</small>
        <Facts
          facts={[
            ['Size', `${board.width}×${board.height}`],
            ['Mines', board.mines.length],
            ['3BV', bbbvPartsOf(board).bbbv],
          ]}
        />
        <p role="status">{verdict?.words ?? 'Checking whether it needs a guess…'}</p>
        {verdict && !verdict.hasNothingToPlay && (
          <Actions>
            <Button label="Play" icon={icons.play} look="primary" href={hrefOf(offer ?? board)} />
            {offer && <Button label="Play from a blank field" href={hrefOf(board)} />}
          </Actions>
        )}
      </Section>
      <Section title="Share or export">
        <ExportPanel board={offer ?? board} />
      </Section>
    </>
  );
}

async function verdictOn(board: Board, signal: AbortSignal): Promise<Verdict> {
  const cause = whyNothingToPlay(board);
  if (cause) return { words: cause, hasNothingToPlay: true };
  try {
    const { grade, start } = await askWorker('assessBoard', board, { signal });
    const from = board.start === null ? 'wherever you start' : 'from its start';
    if (!grade) return { words: `This board needs a guess, ${from}.` };
    const graded = `Its grade is ${GRADE_NAMES[grade]}.`;
    if (board.start !== null) return { words: `This board needs no guess. ${graded}` };
    if (whyNothingToPlay({ ...board, start })) {
      return {
        words: 'This board has no start cell, and next to nothing to play: one dig can clear it.',
      };
    }
    return {
      words: `This board has no start cell, but needs no guess from one that Play digs for you. ${graded}`,
      offer: { ...board, start },
    };
  } catch (error) {
    // A board that is too much for the solver can still be played.
    const cause = error instanceof Refusal ? refusalText(error) : 'The check did not finish.';
    return { words: `Whether this board needs a guess is not known. ${cause}` };
  }
}

function hrefOf(board: Board): string {
  return `#${addressOf({ type: 'board', code: encodeBoard(board) })}`;
}
