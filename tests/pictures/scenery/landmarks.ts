// What the map draws large. Each has its foot at 0 0, and is at most 200 wide and 120 high.
import { curve, oval, stamp, steps } from './pen';
import * as a from './things';

/** A patch of ground or water to stand on. */
const patch = (ink, wide = 92, deep = 17) => [
  ink,
  curve(
    steps(0, 13, 1).map((step) => {
      const angle = (step * Math.PI) / 6;
      const reach = 1 + 0.1 * Math.sin(3 * angle + wide);
      return [wide * reach * Math.cos(angle), deep * (reach * Math.sin(angle) - 0.8)];
    }),
    true,
  ),
];

const pool = (wide, deep) => [
  ['faint', patch('', wide + 7, deep + 3)[1]],
  patch('water', wide, deep),
  ['faint', 'M-62-14h18M-20-5h26M34-9h20M-40-24h14M48-20h14'],
];

/** A rounded hill, hatched on its far side. */
const knoll = (high, ink = 'near') => [
  [ink, `M-96-2C-56-6-44 ${-high} 0 ${-high}S56-6 96-2Q0 6-96-2z`],
  [
    'faint',
    steps(22, 70, 6)
      .map((x) => `M${x} ${4 - high * Math.exp(-((x / 56) ** 2)) * 0.96}l-5 ${12 - x / 8}`)
      .join(''),
  ],
];

const PEAK = [
  ['near', 'M-50 0L-33-21-27-22-13-41 0-56 15-37 26-28 32-18 50 0z'],
  ['wash', 'M0-56L3-43-2-33 6-20 1-11 9 0H50L32-18 26-28 15-37z'],
  ['paper', 'M0-56L15-37 9-40 5-33 0-39-6-33-8-40-15-38z'],
  ['faint', 'M14-30l-7 9M21-27l-13 16M27-21L11-2M32-14L21-2M38-8l-5 6'],
];
const DUNE = [
  ['near', 'M-46 0Q-20-22 0-25Q16-18 36 0z'],
  ['wash', 'M0-25C9-17-7-10 5 0H36Q16-18 0-25z'],
  ['faint', 'M-30-3q9-6 20-4M-20-10q6-4 13-3'],
];
const WELL = [
  ['line', 'M-9-10V-26M9-10V-26M0-25v8'],
  ['paper', 'M-11-11h22V-1q-11 4-22 0z'],
  ['bloom', 'M-14-24l6-9H8l6 9zM-2-18h4v4h-4z'],
  ['faint', 'M-11-6q11 3 22 0M-4-10v5M4-4v4'],
];
const ARCH = [
  ['paper', 'M-26 0V-36l7-3v5h7v-7H12l5 6 9 2V0H12V-18a12 12 0 0 0-24 0V0z'],
  ['faint', 'M-26-9h14M12-9h14M-26-19h14M12-19h14M-9-27l-7-6M0-30v-11M9-27l7-6M-19-9v9M19-19v10'],
];
const arches = steps(-42, 42, 21);
const AQUEDUCT = [
  [
    'paper',
    `M-45 0V-34h90V0${arches
      .slice(1)
      .reverse()
      .map((x) => `H${x - 3}V-16a7.5 7.5 0 0 0-15 0V0`)
      .join('')}z`,
  ],
  ['bloom', 'M-47-38h94v4h-94z'],
  ['faint', `M-45-28h90${arches.map((x) => `M${x} -28v-6`).join('')}`],
];
const LADDER = [
  ['paper', 'M0 0L9-30h1.5L1.5 0zM7 0L15-30h1.5L8.5 0z'],
  ['line', 'M3-6h6M5-13h6M7-20h5'],
];
const SHIP = [
  ['line', 'M-9-7V-44M10-7V-38M-9-44L-30-11M22-10l10-5'],
  [
    'paper',
    'M-19-13q4-6 0-13H1q4 7 0 13zM-16-28q3-5 0-11H-2q3 6 0 11zM4-13q4-10 0-21H17q5 11 0 21z',
  ],
  ['bloom', 'M-27-11l10 3H14l11-4L17 1H-20zM-9-48l8 2-8 2z'],
];

const terrace = (step) => {
  const [half, top] = [92 - step * 20, -14 - step * 14];
  return [
    ['paper', `M${-half} ${top + 14}V${top + 4}H${half}V${top + 14}z`],
    [
      'faint',
      steps(6 - half, half - 4, 9)
        .map((x) => `M${x} ${top + 7}v5`)
        .join(''),
    ],
    ['wash', `M${-half - 2} ${top + 5}q2-6 14-6H${half - 12}q12 0 14 6z`],
  ];
};

const FURROWED = [
  patch('near', 96, 18),
  [
    'faint',
    steps(-70, 50, 10)
      .map((x) => `M${x} -3l20-22`)
      .join(''),
  ],
];

/** Two for each place. */
const LANDMARKS = {
  meadow: [
    [
      patch('near'),
      ...stamp(a.FENCE, [-46, -18, 0.9]),
      ...stamp(a.OAK, [4, -12, 2.5]),
      ...stamp(a.SHEEP, [52, -8, -1.2], [-44, -3, 1.1]),
    ],
    [
      patch('near'),
      ...stamp(a.OAK, [-52, -18, 1.6]),
      ...stamp(a.COTTAGE, [0, -10, 1.9]),
      ...stamp(WELL, [68, -6, 1.1]),
      ...stamp(a.FLOWER, [-62, -3, 0.6]),
    ],
  ],
  marsh: [
    [
      ...pool(92, 20),
      ...stamp(a.STILT_HUT, [-28, -14, 1.75]),
      ...stamp(a.BULRUSH, [-82, -8, 0.9]),
      ...stamp(a.LILY, [40, -3, 0.8]),
    ],
    [
      ...pool(88, 20),
      ...stamp(a.HERON, [0, -14, 2.1]),
      ...stamp(a.BULRUSH, [-60, -14, 1.4], [66, -12, -1.1]),
      ...stamp(a.LILY, [-26, -5], [34, -22, 0.8]),
    ],
  ],
  dunes: [
    [
      ...stamp(DUNE, [30, -24, 1.7]),
      ...stamp(pool(80, 15), [-22, 0, 0.8]),
      ...stamp(a.PALM, [-66, -16, -1.6], [-8, -20, 2.2]),
      ...stamp(a.TENT, [62, -4, 1.1]),
    ],
    [
      ...stamp(DUNE, [-36, -14, 1.3]),
      ...stamp(ARCH, [14, -8, 1.9]),
      ...stamp(DUNE, [62, 0, 0.9]),
      ...stamp(a.AGAVE, [-52, 0]),
    ],
  ],
  ridge: [
    [
      ...stamp(a.TOWER, [0, -30, 1.45]),
      ...knoll(34),
      ...stamp(a.PINE, [-70, -3, 1], [-42, -6, 1.3], [68, -2, 1.1]),
      ...stamp(a.BOULDERS, [18, -2, 0.8]),
    ],
    [
      ...stamp(PEAK, [-30, -8, 1.4]),
      ...stamp(PEAK, [26, -4, 1.5]),
      ...stamp(a.PINE, [-74, 0, 0.8], [-46, 2, 1], [78, 0, 0.9]),
    ],
  ],
  orchard: [
    [
      patch('near'),
      ...stamp(a.APPLE_TREE, [-66, -12, 1.4], [68, -12, 1.3]),
      ...stamp(a.BARN, [0, -8, 1.9]),
    ],
    [
      patch('near'),
      ...stamp(a.APPLE_TREE, [0, -12, 2.5]),
      ...stamp(LADDER, [-38, -8, 1.7]),
      ...stamp(a.HIVE, [46, -8, 1.2], [72, -12], [-66, -10, 1.1]),
    ],
  ],
  moor: [
    [
      ...knoll(24),
      ...stamp(a.DOLMEN, [0, -15, 2.1]),
      ...stamp(a.HEATHER, [-68, -1, 0.9], [70, -1, -0.9]),
    ],
    [
      patch('near'),
      ...stamp(a.STANDING_STONE, [-34, -24, 1.2], [36, -24, -1.3]),
      ...stamp(a.STANDING_STONE, [-68, -8, 1.3], [0, -3, 2], [70, -8, -1.2]),
    ],
  ],
  terraces: [
    [
      ...[2, 1, 0].flatMap(terrace),
      ...stamp(a.VILLAGE, [-3, -42, 1.25]),
      ...stamp(a.CYPRESS, [-64, -27, 0.9], [80, -13, -0.8]),
    ],
    [
      patch('near'),
      ...stamp(a.CYPRESS, [-80, -14, 1.4]),
      ...stamp(AQUEDUCT, [6, -10, 1.7]),
      ...stamp(a.VINE, [-48, 0], [76, -3]),
    ],
  ],
  causeway: [
    [
      ...stamp(a.LIGHTHOUSE, [0, -28, 1.5]),
      ...stamp(a.columns(6, 13, 21, 27, 29, 26, 18, 11, 5), [0, -8, 1.15]),
      ...stamp(a.columns(3, 8, 11, 6, 9, 3), [8, 0, 1.15]),
      ...stamp(a.RIPPLE, [-82, -4], [84, -2]),
    ],
    [
      ...stamp(SHIP, [0, -8, 2.2]),
      ...stamp(a.RIPPLE, [-52, -4], [-22, -2], [8, -3], [38, -2], [72, -8]),
      ...stamp(a.BIRDS, [50, -78]),
    ],
  ],
  fields: [
    [
      ...FURROWED,
      ...stamp(a.WINDMILL, [0, -10, 1.85]),
      ...stamp(a.HAYSTACK, [-56, -8, 1.2], [58, -8, 1]),
    ],
    [
      ...FURROWED,
      ...stamp(a.OAK, [46, -22, 1.6]),
      ...stamp(a.COTTAGE, [-10, -12, 1.9]),
      ...stamp(a.WHEAT, [-76, -6], [74, -4, 0.9]),
    ],
  ],
  summit: [
    [
      ...stamp(PEAK, [22, -12, 1.5]),
      patch('paper', 84, 12),
      ...stamp(a.TENT, [-30, -6, 1.4]),
      ...stamp(a.BOULDERS, [48, -4, 0.9]),
    ],
    [
      ...stamp(a.CLOUD, [48, -56, 0.9]),
      ...knoll(26, 'paper'),
      ...stamp(a.CAIRN, [0, -18, 2.3]),
      ...stamp(a.BOULDERS, [-58, -2], [58, -2, -0.8]),
    ],
  ],
};

const spoke = (turn, reach) => [
  Math.sin(turn * 2 * Math.PI) * reach,
  -Math.cos(turn * 2 * Math.PI) * reach,
];
/** One half of each of four points. */
const points = (from, reach, side) =>
  steps(from, 0.99, 0.25)
    .map((turn) => `M0 0L${spoke(turn, reach)} ${spoke(turn + side / 8, 10)}z`)
    .join('');

/** Unlike the rest, it has its middle at 0 0. */
const COMPASS = [
  ['paper', oval(0, 0, 37)],
  ['land', oval(0, 0, 30)],
  [
    'faint',
    steps(0, 0.99, 1 / 32)
      .map((turn) => `M${spoke(turn, 30)}L${spoke(turn, 37)}`)
      .join(''),
  ],
  ['wash', points(0.125, 29, 1)],
  ['paper', points(0.125, 29, -1)],
  ['shade', points(0, 48, 1)],
  ['paper', points(0, 48, -1)],
  ['bloom', `M0 0V-48L${spoke(1 / 8, 10)}z${oval(0, 0, 3)}`],
  ['line', 'M-4-53v-10l8 10v-10'],
];

/** The gate that the path sets out from. */
const START = [
  ...stamp(a.OAK, [52, -10, 1.5]),
  ...stamp(a.FENCE, [62, 0], [-62, 0]),
  ['paper', 'M-25 2v-52h6V2zM19 2v-52h6V2z'],
  ['bloom', 'M-33-48l9-15h48l9 15z'],
  ['line', 'M-19-38l10-10M19-38L9-48M-16-52l4-8M0-52v-8M16-52l-4-8'],
  ...stamp(a.FLOWER, [108, 4, 0.7]),
];

/** The top that it ends on. */
const END = [
  ...stamp([['sun', oval(0, 0, 20)]], [62, -124]),
  ...stamp(PEAK, [-92, -10, 1.5], [96, -10, -1.7]),
  ...stamp(a.PENNANT, [0, -122, 1.1]),
  ...stamp(PEAK, [0, -6, 2.5]),
  ...stamp(a.CLOUD, [-120, -4, 1.2], [116, -4, -1.3]),
  ...stamp(a.CLOUD, [-48, 4, -1.3], [46, 6, 1.2]),
];

/** Everything on the map that is not drawn to measure, by its id. */
export const MAP_ART = {
  ...Object.fromEntries(
    Object.entries(LANDMARKS).flatMap(([place, both]) =>
      both.map((drawing, index) => [`${place}-${index}`, drawing]),
    ),
  ),
  compass: COMPASS,
  start: START,
  end: END,
  agave: stamp(a.AGAVE, [0, 8, 0.65]),
  boat: stamp(a.BOAT, [0, 14, 0.9]),
  boulders: stamp(a.BOULDERS, [0, 6, 0.75]),
  bulrush: stamp(a.BULRUSH, [0, 13, 0.7]),
  cloud: stamp(a.CLOUD, [0, 6, 0.6]),
  dune: stamp(DUNE, [4, 10, 0.85]),
  flower: stamp(a.FLOWER, [0, 10, 0.55]),
  haystack: stamp(a.HAYSTACK, [0, 11, 0.9]),
  heather: stamp(a.HEATHER, [0, 9, 0.75]),
  hive: stamp(a.HIVE, [0, 8, 0.85]),
  oak: stamp(a.OAK, [0, 19, 0.95]),
  palm: stamp(a.PALM, [0, 19, 0.95]),
  pine: stamp(a.PINE, [0, 16, 0.8]),
  sheep: stamp(a.SHEEP, [0, 8, 0.95]),
};
