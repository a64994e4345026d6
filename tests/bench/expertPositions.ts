import { range } from '../../src/lib/numbers';
import { randomBelow } from '../../src/lib/random';
import { newGame, play } from '../../src/mines/rules/game';
import { positionOf } from '../../src/mines/rules/visible';
import { randomLayout } from '../../src/mines/solver/layout';
import { oddsOf } from '../../src/mines/solver/odds/odds';

/** Every position of a random Expert game, by a player who digs the safest cell and never flags. */
export function expertPositions(random) {
  const board = randomLayout({ width: 30, height: 16, mineCount: 99 }, random);
  const positions = [];
  let game = newGame(board, { lives: 1 });
  while (game.status === 'playing') {
    positions.push(positionOf(game));
    const { probabilities } = oddsOf(positions.at(-1));
    const hidden = range(480).filter((cell) => game.covers[cell] === 'hidden');
    const least = Math.min(...hidden.map((cell) => probabilities[cell]));
    const safest = hidden.filter((cell) => probabilities[cell] === least);
    game = play(game, { action: 'dig', cell: safest[randomBelow(random, safest.length)] });
  }
  return positions;
}
