// What grows and stands in the places. Each has its foot at 0 0, and most are about 40 high.
import { oval, steps } from './pen';

const each = (values, draw) => values.map(draw).join('');

export const CLOUD = [
  ['cloud', 'M-44 0a10 10 0 0 1 12-13a16 16 0 0 1 29-9a13 13 0 0 1 23 8a11 11 0 0 1 20 14z'],
  ['faint', 'M-26 6H52M-52 6h16M-8 12H28'],
];
export const BIRDS = [['line', 'M0 0q5-5 9 1q4-6 9-1M22-11q4-4 7 1q3-5 7-1']];

export const GRASS = [['line', 'M-3 0q0-6-5-10M0 0V-13M3 0q0-6 5-9']];
export const RIPPLE = [['line', 'M-14 0q3.5-4 7 0t7 0t7 0t7 0']];
export const SAND = [['line', 'M-16 0q14-8 32-2M-8 5q10-5 22-2']];
export const FURROWS = [['line', 'M-14 0l12-10M-6 0l12-10M2 0l12-10']];
export const SCREE = [['line', 'M-14 0l8-11 6 8M-2 0l6-7 7 7']];

export const FLOWER = [
  ['line', 'M0 0V-22'],
  ['wash', 'M0-2Q-13-3-14-15Q-2-13 0-2zM0-5Q12-6 13-17Q2-15 0-5z'],
  ['paper', 'M-3-33a5 5 0 1 1 6 0a5 5 0 1 1 2 6a5 5 0 1 1-5 4a5 5 0 1 1-5-4a5 5 0 1 1 2-6z'],
  ['bloom', oval(0, -29, 3.4)],
];
export const OAK = [
  ['paper', 'M-4 0Q-2-6-2-16H2Q2-6 4 0z'],
  [
    'wash',
    'M-10-11a8 8 0 0 1-7-13a8 8 0 0 1 9-11a9 9 0 0 1 16 0a8 8 0 0 1 9 11a8 8 0 0 1-7 13q-10 2-20 0z',
  ],
  ['line', 'M0-10V-24M0-15l-6-6M0-18l6-6M8-15q4 0 5-4M-12-26q1-4 5-4'],
];
export const SHEEP = [
  ['line', 'M-6 0V-6M5 0V-6'],
  ['paper', 'M-8-5a4 4 0 0 1-1-8a5 5 0 0 1 8-2a5 5 0 0 1 8 2a4 4 0 0 1 0 8z'],
  ['shade', oval(11, -12, 3.6, 2.8)],
];
export const COTTAGE = [
  ['paper', 'M-24 0V-18L-13-31-2-18H24V0zM12-28v-9h5v9z'],
  ['bloom', 'M-13-31H16L27-17H-1z'],
  ['shade', 'M-16 0v-11h6V0zM4-12h5v5H4zM14-12h5v5h-5z'],
];
export const FENCE = [
  ['paper', `M-40-14h80v3h-80zM-40-7h80v3h-80z`],
  ['paper', each([-34, -12, 10, 32], (x) => `M${x} 1v-18l2-2 2 2V1z`)],
];

export const BULRUSH = [
  ['wash', 'M-2 0Q-4-16-17-24Q-9-12-6 0zM2 0Q6-15 18-20Q10-11 6 0z'],
  ['line', 'M-1 0Q-2-20-6-42M1 0Q2-18 7-35M-13 2H13'],
  ['bloom', `${oval(-4.5, -32, 2.6, 7)}${oval(5.4, -26, 2.4, 6)}`],
];
export const HERON = [
  ['line', 'M0 0V-17M3-17l4 8-6 2M-8 2H8'],
  ['paper', 'M-15-14Q-9-27 3-27Q8-28 5-34Q2-42 9-42L21-39 10-38Q8-37 10-32Q14-16-15-14z'],
  ['line', 'M-9-17Q0-18 3-23M7-42l-6-1'],
];
export const STILT_HUT = [
  [
    'line',
    `${each([-18, -6, 6, 18, 34, 50, 66], (x) => `M${x} 0V-13`)}M-18-3-6-12M6-12 18-3M34-13v-8M50-13v-8M66-13v-8M18-20H66`,
  ],
  ['paper', 'M-17-14V-32H17V-14zM-23-14H70v3H-23z'],
  ['bloom', 'M-24-30L-9-48H9L24-30z'],
  ['shade', 'M-10-14v-12h7v12zM4-26h7v6H4z'],
  ['line', 'M-14-32l8-13M-5-32l3-13M5-32l-3-13M14-32l-8-13'],
];
export const LILY = [['wash', 'M0 0L9 3A12 5 0 1 1 12 0z']];

export const PALM = [
  ['paper', 'M-5 0Q-4-16 1-29H3Q-1-16 0 0z'],
  [
    'wash',
    'M2-29Q-11-36-18-22Q-8-29 2-29Q-3-43-14-38Q-4-36 2-29Q6-44 17-38Q8-36 2-29Q16-35 21-21Q12-28 2-29Q12-26 11-16Q7-24 2-29Q-9-26-9-17Q-4-24 2-29z',
  ],
  ['line', 'M-12 1H9'],
];
export const AGAVE = [
  [
    'wash',
    'M-4 0Q-14-3-19-13Q-9-10-5-5Q-11-13-10-24Q-4-16-2-8Q-3-20 1-29Q4-18 3-8Q6-17 12-22Q11-12 6-5Q11-10 20-12Q14-2 4 0z',
  ],
];
export const TENT = [
  ['paper', 'M-26 0Q-10-10-4-26Q8-18 18-22Q22-8 32 0z'],
  ['bloom', 'M-11 0Q-6-8-4-19Q-2-8 4 0zM-4-37l10 3-10 4z'],
  ['line', 'M-4-26V-37M8 0Q7-10 5-21M20 0Q15-10 13-21'],
];

export const PINE = [
  ['line', 'M0 0V-6'],
  ['wash', 'M-14-5L-6-16H-10L-4-26H-7L0-41 7-26H4L10-16H6L14-5z'],
  ['shade', 'M0-41L7-26H4L10-16H6L14-5H1z'],
];
export const TOWER = [
  ['paper', 'M-11 0L-9-36H-12V-47h5v4h4v-4h6v4h4v-4h5v11H9L11 0z'],
  ['shade', 'M-3 0v-8a3 3 0 0 1 6 0V0zM-1.5-30h3v7h-3z'],
  ['line', 'M0-47V-60M-9-36H9M4-16h5M-9-20h4'],
  ['bloom', 'M0-60l11 3-11 4z'],
];
export const BOULDERS = [
  ['paper', 'M-18 0l2-10 9-7 11 3 4 14zM9 0l2-6 6-2 4 8z'],
  ['line', 'M-7-17l3 8-2 9M0-8l-2 5M3-6l-1 4'],
];

export const APPLE_TREE = [
  ['paper', 'M-3 0L-1.5-14H1.5L3 0z'],
  ['wash', oval(0, -25, 16, 14.5)],
  [
    'bloom',
    each(
      [
        [-8, -27],
        [1, -33],
        [8, -25],
        [-1, -20],
      ],
      ([x, y]) => oval(x, y, 2.6),
    ),
  ],
];
export const BARN = [
  ['bloom', 'M-22 0V-22L-14-35 0-42 14-35 22-22V0z'],
  [
    'paper',
    'M-10 0V-18H10V0zM-3-31h6v7h-6zM-25-20L-16-37 0-45 16-37 25-20H22L14-35 0-42-14-35-22-20z',
  ],
  ['line', 'M-10 0L10-18M10 0L-10-18M0 0V-18'],
];
export const HIVE = [
  ['paper', 'M-9 0Q-11-19 0-19T9 0z'],
  ['line', 'M-9-5H9M-8-10H8M-6-15H6M-2 0v-2h4V0'],
];

export const HEATHER = [
  ['wash', 'M-15 0a6 6 0 0 1 5-9a8 8 0 0 1 13-4a7 7 0 0 1 12 13z'],
  ['line', 'M-7-6l-3-10M0-7V-20M7-6l4-10'],
  ['bloom', `${oval(-10, -17, 2, 4)}${oval(0, -22, 2, 4)}${oval(11, -17, 2, 4)}`],
];
export const STANDING_STONE = [
  ['paper', 'M-10 0L-11-20-6-37 3-40 9-30 11 0z'],
  ['line', 'M3-40L4-24 2 0M6-18l3-3M5-11l4-4M5-4l4-4M-4-22a2 2 0 1 1 2 2a4 4 0 1 1 2-6'],
  ['bloom', 'M-17 0a5 5 0 0 1 9-5a4 4 0 0 1 4 5zM7 0a5 5 0 0 1 10 0z'],
];
export const DOLMEN = [
  ['shade', 'M-5 0L-4-24H5L7 0z'],
  ['paper', 'M-24 0L-21-25H-11L-10 0zM12 0L13-28H22L26 0z'],
  ['paper', 'M-30-23L-27-32 8-39 29-36 31-28z'],
  ['line', 'M-14-4v-14M21-5l-1-16M6-29l5-6M13-30l4-5M20-30l3-4'],
];

export const CYPRESS = [
  ['line', 'M-6 0V-4M8 0V-4'],
  ['shade', 'M-6-3C-16-8-11-28-6-42C-1-28 4-8-6-3z'],
  ['wash', 'M8-3C0-7 4-20 8-31C12-20 16-7 8-3z'],
];
export const VILLAGE = [
  ['paper', 'M-6 0V-42H7V0z'],
  ['paper', 'M-32 0V-17H-6V0zM7 0V-22H24V0zM24 0V-12H38V0z'],
  ['bloom', 'M-8-42L.5-54 9-42zM-35-17l6-8H-6v8zM7-22v-7H21l6 7zM24-12v-6H36l5 6z'],
  [
    'shade',
    'M-2-30v-6a2.5 2.5 0 0 1 5 0v6zM-26-12h4v5h-4zM-16-12h4v5h-4zM13-16h4v5h-4zM-2 0v-9h5V0z',
  ],
];
export const VINE = [
  ['line', 'M0 0V-12'],
  ['wash', 'M-9-9a6 6 0 0 1 1-11a8 8 0 0 1 15 0a6 6 0 0 1 2 11z'],
  ['bloom', 'M1-13h7l-3.5 8z'],
];

/** A column of basalt. */
const column = (x, high) => [
  ['near', `M${x - 7} 0V${-high}H${x + 7}V0l-4 2h-6z`],
  ['paper', `M${x - 7} ${-high}l4-3h6l4 3-4 3h-6z`],
  ['line', `M${x + 3} ${3 - high}V2`],
];
export const columns = (...heights) =>
  heights.flatMap((high, index) => column((index - (heights.length - 1) / 2) * 14, high));
export const LIGHTHOUSE = [
  ['paper', 'M-9 0L-5-42H5L9 0z'],
  ['bloom', 'M-8-9L-7-18H7L8-9zM-6.4-27L-5.6-35H5.6L6.4-27zM-6-52L0-59 6-52z'],
  ['sun', 'M-4-43V-52H4V-43z'],
  ['line', 'M-8-43H8M-4-43V-52M4-43V-52M-11-50l-16-4M-11-46l-16 2M11-50l16-4M11-46l16 2'],
];
export const BOAT = [
  ['paper', 'M0-7V-34Q11-20 13-7zM-3-7V-28L-14-7z'],
  ['bloom', 'M-16-5H16L11 1H-11z'],
];

export const WHEAT = [
  ['line', 'M0 0V-20M-2 0Q-4-10-10-17M2 0Q4-10 10-17'],
  [
    'bloom',
    'M0-19Q-7-29 0-41Q7-29 0-19zM-9-16Q-19-21-18-34Q-8-28-9-16zM9-16Q19-21 18-34Q8-28 9-16z',
  ],
  ['line', 'M-3-28l3 3 3-3M-2-33l2 2 2-2M-11-20l-4-8M11-20l4-8'],
];
export const HAYSTACK = [
  ['bloom', 'M-13 0Q-14-16 0-24Q14-16 13 0z'],
  ['line', 'M0-24v-4M-11-9q11 4 22 0M-5-2v-3M1-1v-3M7-2v-3M2-19l3 6'],
];
export const WINDMILL = [
  ['paper', 'M-12 0L-7-34H7L12 0z'],
  ['bloom', 'M-9-33Q0-48 9-33z'],
  ['shade', 'M-3 0v-7a3 3 0 0 1 6 0V0z'],
  [
    'paper',
    each(steps(0, 3, 1), (sail) => {
      const [c, s] = [Math.cos, Math.sin].map((of) => of(0.6 + (sail * Math.PI) / 2));
      const corners = [
        [0, 0],
        [29, 0],
        [29, 7],
        [8, 6],
        [8, 0],
      ];
      return `M${corners.map(([out, side]) => [out * c - side * s, out * s + side * c - 36]).join(' ')}z`;
    }),
  ],
  ['shade', oval(0, -36, 2)],
];

export const CAIRN = [
  ['line', 'M0-20V-42'],
  ['bloom', 'M0-42l15 5-15 5z'],
  ['paper', 'M-16 0l2-8 12-1L0 0zM0 0l-1-9 13 1 4 8zM-10-9l2-7 15-1 3 8zM-5-16l2-6h6l2 5z'],
];
export const PENNANT = CAIRN.slice(0, 2);
