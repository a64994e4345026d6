import { newGame, resume } from '../../../src/blocks/rules/game';
import { MODES } from '../../../src/blocks/rules/modes';
import { cellsOf, entering, shifted } from '../../../src/blocks/rules/pieces';
import { fits, isFilled, roomBelow, settle } from '../../../src/blocks/rules/stack';
import { step } from '../../../src/blocks/rules/step';

/** A stack drawn as it looks, top row first, with `#` for a cell. */
export const stackOf = (rows) => rows.map((row) => row.replaceAll('#', 'O')).toReversed();

/** A game with these rows on the floor and this piece in the air. */
export function gameWith(rows, piece, { mode = 'marathon', ...rest } = {}) {
  const position = { ...newGame(mode, 1), stack: stackOf(rows), ...rest };
  position.piece = { ...entering(piece.kind), ...piece };
  if (!fits(position.stack, position.piece)) throw new Error('The piece overlaps the stack.');
  return resume(position);
}

export const times = (count, input) => Array(count).fill(input);

export const play = (game, ...inputs) => inputs.flat().reduce(step, game);

function badness(stack) {
  let holes = 0;
  const heights = times(10, 0).map((_, x) => {
    const height = stack.findLastIndex((row) => row[x] !== '.') + 1;
    holes += stack.slice(0, height).filter((row) => row[x] === '.').length;
    return height;
  });
  const steps = heights.slice(1).map((height, x) => Math.abs(height - heights[x]));
  return [...heights, ...steps].reduce((sum, value) => sum + value, 7 * holes);
}

/** A tidy player: the turns and the shift that leave the lowest, flattest stack. */
export function bestPlacement(stack, kind) {
  const options = [0, 1, 2, 3].flatMap((turn) =>
    [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5].flatMap((dx) => {
      const piece = { ...shifted(entering(kind), dx, -2), turn };
      if (cellsOf(piece).some((cell) => isFilled(stack, cell))) return [];
      const landed = shifted(piece, 0, roomBelow(stack, piece));
      return [{ turn, dx, cost: badness(settle(stack, landed).stack) }];
    }),
  );
  const { turn, dx } = options.reduce((best, next) => (next.cost < best.cost ? next : best));
  return [...times(turn, 'turnRight'), ...times(Math.abs(dx), dx < 0 ? 'left' : 'right'), 'drop'];
}

export const MODE_IDS = Object.keys(MODES);
