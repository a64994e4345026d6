// The shapes of the land. A skyline and a foreground are both 1600 wide and 240 high.
import { curve, oval, stamp, steps } from './pen';
import { BIRDS, CLOUD } from './things';

const CLOSE = 'L1620 250H-20z';

/** The height of a line of hills at `x`. Each rise is `[x, height, half its width]`. */
export const slope =
  (base, ...rises) =>
  (x) =>
    rises.reduce((y, [at, up, wide]) => y - up * Math.exp(-(((x - at) / wide) ** 2)), base) +
    2.5 * Math.sin(x / 47 + base);

/** Hills, with hatching on the sides that face away from the light. */
export function hills(ink, heightAt) {
  const hatching = steps(0, 1600, 7).map((x) => {
    const fall = (heightAt(x + 20) - heightAt(x - 20)) / 40;
    const length = Math.round(Math.min(fall * 70, 26));
    return fall > 0.08 ? `M${x} ${Math.round(heightAt(x)) + 5}l${-length / 2} ${length}` : '';
  });
  return [
    [ink, curve(steps(-20, 1620, 40).map((x) => [x, heightAt(x)])) + CLOSE],
    ['faint', hatching.join('')],
  ];
}

/** A mountain with a hatched face, and snow down to a share of its height. */
export function peak(ink, [x, top], wide, snow = 0) {
  const high = 250 - top;
  const at = (across, down) => [Math.round(x + across * wide), Math.round(top + down * high)];
  const through = (...points) => points.map((point) => at(...point)).join(' ');
  const spine = through([0, 0], [0.05, 0.2], [-0.04, 0.36], [0.1, 0.58], [0.02, 0.76], [0.16, 1]);
  const hatching = steps(0.1, 0.95, 5 / high).map(
    (down) => `M${through([down * 0.86, down + 0.02], [down * 0.42 + 0.03, down + 0.14])}`,
  );
  const cap = [-1, 1, -0.55, 0.8, -0.35, 1.2, 0, 0.85, 0.3, 1.15, 0.55, 0.8, 0.9, 1];
  const snowLine = steps(0, 12, 2).map((index) => [cap[index] * snow, cap[index + 1] * snow]);
  const left = through([-1, 1], [-0.66, 0.56], [-0.52, 0.53], [-snow || -0.2, snow || 0.17]);
  const right = through([0.9 * snow || 0.3, snow || 0.33], [0.5, 0.48], [0.62, 0.68], [1, 1]);
  return [
    [ink, `M${left} ${at(0, 0)} ${right}z`],
    ['paper', snow ? `M${through([0, 0], ...snowLine)}z` : ''],
    ['faint', hatching.join('')],
    [ink === 'far' ? 'faint' : 'line', `M${spine}`],
  ];
}

/** A dune, with its slip face in shadow. */
export function dune(ink, [x, top], wide) {
  const crest = `C${x + wide * 0.22} ${top + 22} ${x - wide * 0.2} ${top + 52} ${x + wide * 0.1} 250`;
  const lee = `Q${x + wide * 0.35} ${top + 20} ${x + wide} 250`;
  return [
    [ink, `M${x - wide * 1.3} 250Q${x - wide * 0.5} ${top + 14} ${x} ${top}${lee}z`],
    [
      ink === 'far' ? 'near' : 'wash',
      `M${x} ${top}${crest}H${x + wide}Q${x + wide * 0.35} ${top + 20} ${x} ${top}z`,
    ],
  ];
}

/** Water from `level` down, ruled as an engraver would. */
export function water(level, random) {
  const ripples = steps(level + 7, 236, 8).flatMap((y) =>
    steps(0, 1600, 110).map(
      (x) => `M${Math.round(x + random() * 70)} ${y}h${Math.round(10 + random() * 34)}`,
    ),
  );
  return [
    ['water', `M-20 ${level}H1620${CLOSE}`],
    ['faint', ripples.join('')],
  ];
}

export function sky([x, y, radius], ...clouds) {
  const rays = steps(0, 23, 1).map((ray) => {
    const [across, down] = [Math.cos, Math.sin].map((of) => of((ray * Math.PI) / 12));
    const [from, length] = [radius + 7, ray % 2 ? 5 : 10];
    return `M${x + across * from} ${y + down * from}l${across * length} ${down * length}`;
  });
  return [
    ['sky', 'M0-400H1600V240H0z'],
    // The lines close up towards the horizon.
    [
      'ruling',
      steps(1, 26, 1)
        .map((line) => `M0 ${Math.round(10 + 34 * Math.sqrt(line))}H1600`)
        .join(''),
    ],
    ['sun', oval(x, y, radius)],
    ['faint', rays.join('')],
    ...stamp(CLOUD, [150, 62, 1.1], [470, 44, -0.8], [1210, 50, -1], [1490, 76, 0.8], ...clouds),
    ...stamp(BIRDS, [1600 - x + 40, 46], [330, 70], [1350, 40]),
  ];
}

/** Spots along a line, about `gap` apart, each of a size between the two given. */
export function along(heightAt, [from, to, gap], [least, most], random) {
  return steps(from, to, gap).map((place) => {
    const x = place + (random() - 0.5) * gap * 0.4;
    const size = Math.round((least + random() * (most - least)) * 5) / 5;
    return [x, heightAt(x) + 3, size];
  });
}

/** The country that a board lies in, 1600 by 1200: rings of contours, with things strewn between. */
export function country(random, ...things) {
  const rings = [
    [130, 300],
    [560, 130],
    [1010, 330],
    [1480, 200],
    [330, 820],
    [800, 700],
    [1330, 760],
    [820, 1190],
  ].flatMap(([x, y]) => {
    const [twist, lobes] = [random() * 6, random() * 6];
    return steps(34, 204, 34).map((radius) =>
      curve(
        steps(0, 17, 1).map((step) => {
          const angle = (step * Math.PI) / 8;
          const sway =
            0.16 * Math.sin(2 * angle + twist) + 0.1 * Math.sin(3 * angle + lobes + radius / 110);
          return [
            x + radius * (1 + sway) * 1.12 * Math.cos(angle),
            y + radius * (1 + sway) * 0.86 * Math.sin(angle),
          ];
        }),
        true,
      ),
    );
  });
  const spots = steps(40, 1200, 82).flatMap((y, row) =>
    steps(row % 2 ? 0 : 65, 1600, 130).map((x) => [x + random() * 60, y + random() * 36, random()]),
  );
  let lot = 0;
  const strewn = things.flatMap(([thing, share, size]) => {
    const [from, to] = [lot, (lot += share)];
    const own = spots.filter(([, , drawn]) => drawn >= from && drawn < to);
    return stamp(thing, ...own.map(([x, y]) => [x, y, size]));
  });
  return [['contour', rings.join('')], ...strewn];
}
