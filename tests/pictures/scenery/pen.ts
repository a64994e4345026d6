// A drawing is a list of [ink, path], from the back to the front.
import svgpath from 'svgpath';

const filled = (token, line = 'scene-line') => `fill="var(--${token})" stroke="var(--${line})"`;

/** The page supplies every colour, so one file serves for day and night. */
const INKS = {
  sky: 'fill="var(--sky)"',
  sun: filled('sun', 'scene-faint'),
  cloud: filled('cloud', 'scene-faint'),
  far: filled('far', 'scene-faint'),
  near: filled('near'),
  land: filled('land'),
  water: filled('water'),
  wash: filled('wash'),
  shade: filled('shade'),
  paper: filled('paper'),
  bloom: filled('bloom'),
  line: 'stroke="var(--scene-line)"',
  ruling: 'stroke="var(--ruling)"',
  contour: 'stroke="var(--contour)"',
  faint: 'stroke="var(--scene-faint)"',
};

export function svgOf(parts) {
  const groups = Object.entries(parts).map(([id, drawing]) => {
    const paths = drawing
      .filter(([, d]) => d)
      .map(([ink, d]) => `<path ${INKS[ink]} d="${svgpath(d).round(1).rel().round(1)}"/>`);
    const style = 'fill="none" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"';
    return `<g id="${id}" ${style}>\n${paths.join('\n')}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg">\n${groups.join('\n')}\n</svg>\n`;
}

export function steps(from, to, step) {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);
}

export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** A smooth line that is drawn towards each of the points. */
export function curve(points, isClosed = false) {
  const halfway = (index) => points[index].map((at, axis) => (at + points[index + 1][axis]) / 2);
  const bends = points
    .slice(1, -1)
    .map((point, index) => `Q${[...point, ...halfway(index + 1)].map(Math.round)}`);
  const [first, last] = [isClosed ? halfway(0) : points[0], points.at(-1)];
  return `M${first.map(Math.round)}${bends.join('')}${isClosed ? 'z' : `L${last.map(Math.round)}`}`;
}

/** Copies of a drawing at `[x, y, scale]`. They must not overlap, since each ink is laid once for all. */
export function stamp(drawing, ...spots) {
  const moved = (d, [x, y, scale = 1]) =>
    svgpath(d).abs().scale(scale, Math.abs(scale)).translate(Math.round(x), Math.round(y));
  return drawing.map(([ink, d]) => [ink, spots.map((spot) => moved(d, spot)).join('')]);
}
