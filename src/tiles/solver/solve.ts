import type { Plan } from '../rules/plan';
import type { Cell, Position } from '../rules/position';
import { shortRoute } from './beam';
import type { Database } from './database';
import { shortestRoute } from './shortest';

/** Most proofs are over by now, and then no other answer is needed. */
const HEAD_START_MS = 250;
/** A good answer is due by now. */
const ANSWER_MS = 1400;
const PROOF_MS = 10_000;

const FIRST_WIDTH = 500;
/** By side. Where a proof is waiting its turn, a wide beam would only hold it up. */
const WIDEST = { 3: 500, 4: 2000, 5: 16_000 };
/** No solution worth having is this long. A beam that gets here is lost, and a wider one is tried. */
const LOST_AFTER = 250;

/** Ever wider beams, for as long as the next, which takes twice as long, would end in time. */
function goodRoute(position: Position, database: Database, elapsed: () => number): Cell[] {
  let best: Cell[] = [];
  for (let width = FIRST_WIDTH; ; width *= 2) {
    const began = elapsed();
    best = shortRoute(position, database, width, best.length || LOST_AFTER) ?? best;
    const now = elapsed();
    const isLast = width >= WIDEST[database.side] || now + 2 * (now - began) > ANSWER_MS;
    if (isLast && best.length > 0) return best;
  }
}

/**
 * The best solution that the time allows. `elapsed` gives the milliseconds since the player asked.
 * If the proof is slow, `onFound` hears a good answer meanwhile. A shuffled 5×5 board is far beyond
 * proof, so there the good answer is the last word.
 */
export function solve(
  start: Position,
  database: Database,
  elapsed: () => number,
  onFound: (plan: Plan) => void,
): Plan {
  const provable = database.side < 5;
  const headStartEnds = provable ? elapsed() + HEAD_START_MS : 0;
  let found: Plan | undefined;
  const route = shortestRoute(start, database, (atLeast) => {
    if (elapsed() < headStartEnds) return false;
    const isNew = !found;
    const good = found?.route ?? goodRoute(start, database, elapsed);
    found = { start, route: good, shortest: good.length <= atLeast };
    const isFinal = found.shortest || !provable || elapsed() > PROOF_MS;
    if (isNew && !isFinal) onFound(found);
    return isFinal;
  });
  // The search only stops short once there is a good answer.
  return route ? { start, route, shortest: true } : found!;
}
