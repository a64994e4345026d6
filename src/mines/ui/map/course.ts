import { range } from '../../../lib/numbers';
import { mulberry32 } from '../../../lib/random';

export type Point = readonly [x: number, y: number];

/** The path through one place, in pixels. It comes in and goes out at the same `lane`. */
export interface Course {
  readonly height: number;
  readonly lane: number;
  /** The path, as points that are a few pixels apart. */
  readonly line: readonly Point[];
  /** For each stop, the index of its point in `line`. */
  readonly stops: readonly number[];
  /** The middles of the wide bends, each of which has room for a landmark. */
  readonly clearings: readonly Point[];
}

/** On a wider screen, the rest is scenery. */
const WIDEST = 960;
const STEP = 6;
/** How much further the path goes down at a wide bend. */
const CLEARING = 126;

/** The scenery asks this very often, and `Math.hypot` is several times slower. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** A path of hairpin bends for `count` stops that fits `width`. The seed gives it its own sway. */
export function courseOf(width: number, seed: number, count: number): Course {
  const random = mulberry32(seed);
  const band = Math.min(width, WIDEST);
  const isWide = band >= 620;
  // An even number, so that the path ends on the side where it began.
  const rows = count < 10 ? 2 : isWide ? 4 : 6;
  const radius = isWide ? 68 : 62;
  const lane = (width - band) / 2 + (isWide ? 64 : 40);
  const inset = (): number => random() * Math.max(0, band - 320) * 0.2;

  const plain: Point[] = [];
  const clearings: Point[] = [];
  let [from, height] = [lane, 0];
  for (const row of range(rows)) {
    const to = row === rows - 1 ? lane : row % 2 === 0 ? width - lane - inset() : lane + inset();
    plain.push(...crossing(from, to, height, radius));
    height += radius * 2;
    if (row < rows - 1 && (row === 0 || row === (isWide ? 2 : 3))) {
      plain.push(...range(CLEARING / STEP).map((step): Point => [to, height + step * STEP]));
      const inwards = Math.sign(from - to) * Math.min(Math.abs(from - to) * 0.52, 200);
      clearings.push([to + inwards, height + CLEARING / 2]);
      height += CLEARING;
    }
    from = to;
  }

  // One wave bends all the rows, so that they keep their distance.
  const [phase, wavelength] = [random() * 2 * Math.PI, isWide ? 82 : 56];
  function swayed([x, y]: Point): Point {
    const calm = Math.min(1, y / radius, (height - y) / radius);
    return [x, y + calm * (isWide ? 27 : 17) * Math.sin(x / wavelength + y / 230 + phase)];
  }
  const line = [...plain, [lane, height] as const].map(swayed);
  return { height, lane, line, clearings: clearings.map(swayed), stops: evenlyAlong(line, count) };
}

/** From heading down at `from`, across, to heading down at `to`. */
function crossing(from: number, to: number, top: number, radius: number): Point[] {
  const way = Math.sign(to - from);
  const straight = Math.abs(to - from) - 2 * radius;
  const shares = (length: number): number[] =>
    range(Math.ceil(length / STEP)).map((step) => (step * STEP) / length);
  const angles = shares((radius * Math.PI) / 2).map((share) => (share * Math.PI) / 2);
  return [
    ...angles.map((a): Point => [
      from + way * radius * (1 - Math.cos(a)),
      top + radius * Math.sin(a),
    ]),
    ...shares(straight).map((share): Point => [
      from + way * (radius + share * straight),
      top + radius,
    ]),
    ...angles.map((a): Point => [
      to - way * radius * (1 - Math.sin(a)),
      top + radius * (2 - Math.cos(a)),
    ]),
  ];
}

function evenlyAlong(line: readonly Point[], count: number): number[] {
  let length = 0;
  const reached = line.map((point, index) => (length += distance(point, line[index - 1] ?? point)));
  // The ends are left free, for the name above and the signpost below.
  const spare = Math.max(70, length / count / 2);
  const gap = (length - 2 * spare) / (count - 1);
  return range(count).map((stop) => reached.findIndex((far) => far >= spare + stop * gap));
}
