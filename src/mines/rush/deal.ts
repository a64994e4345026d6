import { range } from '../../lib/numbers';
import { mulberry32, shuffled } from '../../lib/random';
import { diagramOf } from '../coach/diagram';
import { findDrill, turned, turnedCell, type DrillBoards } from '../coach/drills';
import { positionWithFlags } from '../coach/exercise';
import { neighbours, type Cell } from '../rules/field';
import type { Game } from '../rules/game';
import { positionOf } from '../rules/visible';
import { findProof } from '../solver/hint/proof';
import { oddsOf } from '../solver/odds/odds';
import { patternAt } from './ladder';
import type { DealRequest, Dealt } from './run';

const BOARDS: DrillBoards = { side: 6, fewestMines: 6, mostMines: 9 };

/** A longer argument is no thing to find against a clock. */
const MOST_STEPS = 3;
const MOST_CLUES_IN_A_STEP = 4;

/** One position of a run. The same request gives the same position. */
export function dealPosition({ seed, index, avoid }: DealRequest): Dealt {
  const pattern = patternAt(seed, index);
  const random = mulberry32(seed + Math.imul(index + 1, 0x9e3779b1));
  const { game } = findDrill(pattern, BOARDS, random, (found) => {
    const proven = provenIn(found);
    if (paysToTapBlind(found, proven) || !isShort(found)) return undefined;
    const way = shuffled(range(8), random).find((each) =>
      proven.every((cell) => !avoid.includes(turnedCell(found.board, cell, each))),
    );
    return way === undefined ? undefined : turned(found, way);
  });
  return { pattern, diagram: diagramOf(game), proven: provenIn(game) };
}

function provenIn(game: Game): Cell[] {
  return [...oddsOf(positionOf(game)).safe];
}

/** Whether over a quarter of the hidden cells are proven, or over a third of those by a number. */
function paysToTapBlind({ board, covers }: Game, proven: readonly Cell[]): boolean {
  const hidden = range(covers.length).filter((cell) => covers[cell] === 'hidden');
  const edge = hidden.filter((cell) =>
    neighbours(board, cell).some((next) => covers[next] === 'open'),
  );
  const provenOnEdge = edge.filter((cell) => proven.includes(cell));
  return proven.length * 4 > hidden.length || provenOnEdge.length * 3 > edge.length;
}

function isShort(game: Game): boolean {
  const proof = findProof(positionWithFlags(game));
  return (
    proof.length <= MOST_STEPS && proof.every(({ clues }) => clues.length <= MOST_CLUES_IN_A_STEP)
  );
}
