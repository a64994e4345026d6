import { mulberry32 } from '../lib/random';
import { checkShape } from '../mines/modes/freePlay';
import { rowsOf, type BoardShape } from '../mines/rules/board';
import { GRADES } from '../mines/rules/grade';
import { coordinates } from '../mines/rules/field';
import { bbbvPartsOf } from '../mines/rules/bbbv';
import { BoardGenerator } from '../mines/solver/generator/generator';
import { countAndSeed, oneOf, readArguments } from './arguments';
import { CommandError } from './commandError';
import { print } from './output';

export async function generate(args: string[]): Promise<void> {
  const { options, operands } = readArguments(args, ['count', 'seed', 'grade']);
  const shape = shapeFrom(operands);
  const { count, seed } = countAndSeed(options);
  const generator = new BoardGenerator(shape, mulberry32(seed), oneOf(options, 'grade', GRADES));
  for (let made = 0; made < count; made++) {
    const { board, grade } = generator.next();
    const start = coordinates(board, board.start);
    await print(
      JSON.stringify({ rows: rowsOf(board), start, bbbv: bbbvPartsOf(board).bbbv, grade }),
    );
  }
}

function shapeFrom(operands: readonly string[]): BoardShape {
  const text = operands.join(' ');
  const match = /^(\d+)[x×](\d+)\/(\d+)$/i.exec(text);
  if (!match) {
    const instead = text && `, not "${text}"`;
    throw new CommandError(`Give one width, height and number of mines, as in 30x16/99${instead}.`);
  }
  const [width, height, mineCount] = match.slice(1).map(Number);
  const shape = { width, height, mineCount };
  checkShape(shape);
  return shape;
}
