export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

/** x grows to the right and y grows down. Row 0 is the top of the field. */
export type Point = readonly [x: number, y: number];

export interface Piece {
  readonly kind: Kind;
  /** The top left corner of the square box that the piece turns in. */
  readonly x: number;
  readonly y: number;
  /** Quarter turns clockwise since it entered, 0 to 3. */
  readonly turn: number;
}

/** Each piece as it enters: the top two rows of its box. */
const SHAPES: Record<Kind, readonly [string, string]> = {
  I: ['....', '####'],
  J: ['#..', '###'],
  L: ['..#', '###'],
  O: ['##', '##'],
  S: ['.##', '##.'],
  T: ['.#.', '###'],
  Z: ['##.', '.##'],
};

/** A piece in the middle of the two rows just above the field. */
export function entering(kind: Kind): Piece {
  return { kind, x: kind === 'O' ? 4 : 3, y: -2, turn: 0 };
}

export function shifted(piece: Piece, dx: number, dy: number): Piece {
  return { ...piece, x: piece.x + dx, y: piece.y + dy };
}

/** Where a point of the piece's box, given as when the piece entered, now lies on the field. */
export function placed(piece: Piece, [x, y]: Point): Point {
  const last = SHAPES[piece.kind][0].length - 1;
  for (let turn = 0; turn < piece.turn; turn++) [x, y] = [last - y, x];
  return [piece.x + x, piece.y + y];
}

export function cellsOf(piece: Piece): Point[] {
  return SHAPES[piece.kind].flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === '#' ? [placed(piece, [x, y])] : [])),
  );
}
