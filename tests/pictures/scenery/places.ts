// Each place's landmark stands in the middle, where a phone shows it. A wide screen has its board
// there, so lesser ones stand to each side.
import { along, country, dune, hills, peak, sky, slope, water } from './land';
import { stamp, steps } from './pen';
import * as a from './things';

/** The line on which a skyline meets the country below it. */
const PLAIN = slope(218, [800, 10, 200], [280, 12, 160], [1330, 12, 170]);
const BANK = slope(132, [560, 22, 130], [1050, 26, 120], [130, 34, 190], [1480, 30, 170]);

/** A bank across the foot of the screen, with a row of each thing on it. */
function foreground(random, ...rows) {
  const grown = rows.flatMap(([thing, gap, sizes], row) =>
    stamp(thing, ...along(BANK, [row * 31, 1600, gap], sizes, random)),
  );
  return [...grown, ...hills('near', BANK)];
}

function meadow(random) {
  const downs = slope(186, [600, 46, 150], [1010, 58, 170], [180, 50, 170], [1450, 40, 150]);
  return {
    motif: a.FLOWER,
    skyline: [
      ...sky([640, 74, 22], [890, 50, 0.9]),
      ...hills('far', slope(160, [760, 44, 190], [370, 62, 170], [1250, 66, 190])),
      ...hills('near', downs),
      ...stamp(a.OAK, ...[90, 130, 520, 560, 1075, 1110, 1420].map((x) => [x, downs(x) + 6, 0.8])),
      ...stamp(a.COTTAGE, [985, downs(985) + 16, 0.9], [240, downs(240) + 18, 1.3]),
      ...hills('land', PLAIN),
      ...stamp(a.FENCE, [640, 217], [1230, 214], [380, 214]),
      ...stamp(a.OAK, [790, 214, 3.4], [1370, 214, 2.6]),
      ...stamp(
        a.SHEEP,
        [890, 222, 1.3],
        [940, 228, -1.2],
        [705, 228, 1.1],
        [170, 226, 1.3],
        [1460, 228, -1.3],
      ),
    ],
    country: country(
      random,
      [a.GRASS, 0.5, 1],
      [a.FLOWER, 0.12, 0.7],
      [a.OAK, 0.08, 1],
      [a.SHEEP, 0.04, 1],
    ),
    foreground: foreground(random, [a.GRASS, 23, [1.2, 2.2]], [a.FLOWER, 88, [1, 1.6]]),
  };
}

function marsh(random) {
  const shore = slope(152);
  return {
    motif: a.BULRUSH,
    skyline: [
      ...sky([960, 96, 26], [720, 48, 1]),
      ...hills('far', slope(146, [560, 24, 160], [1150, 20, 200], [150, 26, 140])),
      ...stamp(
        a.OAK,
        ...[
          [40, 200, 34],
          [500, 640, 34],
          [1060, 1260, 36],
        ].flatMap((run) => along(shore, run, [0.6, 0.8], random)),
      ),
      ...water(152, random),
      ...stamp(a.STILT_HUT, [770, 192, 2.3], [1400, 184, -1.6]),
      ...stamp(a.LILY, [680, 196], [1000, 186], [1030, 196], [330, 186], [1250, 192]),
      ...stamp(a.HERON, [625, 198, 1.4], [230, 194, 1.8]),
      ...stamp(
        a.BULRUSH,
        ...[
          [10, 150, 44],
          [400, 560, 44],
          [990, 1180, 46],
          [1490, 1600, 44],
        ].flatMap((run) => along(PLAIN, run, [1, 1.4], random)),
      ),
      ...hills('land', PLAIN),
    ],
    country: country(
      random,
      [a.RIPPLE, 0.36, 1],
      [a.BULRUSH, 0.2, 0.8],
      [a.LILY, 0.14, 1],
      [a.HERON, 0.02, 1],
    ),
    foreground: foreground(random, [a.GRASS, 29, [1.6, 2.6]], [a.BULRUSH, 67, [1.2, 2]]),
  };
}

function dunes(random) {
  return {
    motif: a.PALM,
    skyline: [
      ...sky([900, 92, 40]),
      ...[
        [120, 128],
        [470, 118],
        [1040, 122],
        [700, 110],
        [1400, 116],
      ].flatMap((top) => dune('far', top, 300)),
      ...[
        [300, 146],
        [1220, 140],
        [960, 158],
        [590, 150],
        [1560, 150],
      ].flatMap((top) => dune('near', top, 230)),
      ...hills('land', PLAIN),
      ['water', 'M720 222q70-14 150-4q40 8-30 13q-140 4-120-9z'],
      ...stamp(a.PALM, [700, 216, -2.2], [1350, 214, 2.6], [190, 218, 2]),
      ...stamp(a.PALM, [770, 213, 3.1], [1420, 216, -1.8]),
      ...stamp(a.TENT, [905, 216, 1.6], [290, 216, 1.6]),
    ],
    country: country(random, [a.SAND, 0.5, 1], [a.AGAVE, 0.1, 0.7], [a.PALM, 0.07, 1]),
    foreground: foreground(random, [a.GRASS, 71, [1.2, 2]], [a.AGAVE, 143, [1.2, 2]]),
  };
}

function ridge(random) {
  const crag = slope(204, [800, 66, 90], [250, 50, 100], [1370, 56, 110]);
  return {
    motif: a.PINE,
    skyline: [
      ...sky([990, 52, 17]),
      ...[
        [90, 70],
        [420, 64],
        [1180, 66],
        [1520, 58],
        [660, 54],
        [900, 76],
      ].flatMap((top) => peak('far', top, 250)),
      ...[
        [540, 112],
        [1050, 106],
        [0, 120],
      ].flatMap((top) => peak('near', top, 190)),
      ...stamp(a.TOWER, [800, 144, 1.7], [1370, 154, 1.2]),
      ...hills('near', crag),
      ...stamp(
        a.PINE,
        ...[
          [20, 700, 44],
          [910, 1600, 44],
        ].flatMap((run) => along(PLAIN, run, [0.9, 1.5], random)),
      ),
      ...hills('land', PLAIN),
      ...stamp(a.BOULDERS, [770, 218, 1.2], [850, 224, -0.8]),
    ],
    country: country(random, [a.SCREE, 0.36, 1], [a.PINE, 0.24, 0.8], [a.BOULDERS, 0.08, 0.8]),
    foreground: foreground(random, [a.PINE, 118, [1.2, 2]], [a.BOULDERS, 97, [0.8, 1.6]]),
  };
}

function orchard(random) {
  const rise = slope(168, [560, 28, 220], [1120, 34, 240], [120, 22, 160]);
  return {
    motif: a.APPLE_TREE,
    skyline: [
      ...sky([950, 60, 21], [800, 50, 1]),
      ...hills('far', slope(146, [820, 40, 200], [300, 44, 190], [1400, 50, 190])),
      ...hills('near', rise),
      ...stamp(a.APPLE_TREE, ...steps(10, 1600, 42).map((x) => [x, rise(x) + 8, 0.6])),
      ...stamp(a.APPLE_TREE, ...steps(30, 1600, 62).map((x) => [x, rise(x) + 42, 0.9])),
      ...hills('land', PLAIN),
      ...stamp(a.BARN, [800, 214, 2.3], [260, 214, 1.7]),
      ...stamp(a.APPLE_TREE, ...[580, 680, 925, 1030, 130, 1290, 1400].map((x) => [x, 226, 2])),
      ...stamp(a.HIVE, [735, 228], [868, 230, 0.9], [1345, 228], [340, 226]),
    ],
    country: country(random, [a.GRASS, 0.32, 1], [a.APPLE_TREE, 0.3, 0.8], [a.HIVE, 0.03, 0.9]),
    foreground: foreground(
      random,
      [a.GRASS, 27, [1, 1.8]],
      [a.FENCE, 236, [1.6, 1.6]],
      [a.APPLE_TREE, 236, [1.6, 2]],
    ),
  };
}

function moor(random) {
  const tor = slope(196, [800, 34, 190], [270, 34, 150], [1340, 36, 170]);
  return {
    motif: a.STANDING_STONE,
    skyline: [
      ...sky([655, 84, 24], [1060, 78, -1]),
      ...hills('far', slope(164, [540, 40, 170], [1060, 52, 190], [60, 44, 150], [1560, 40, 130])),
      ...stamp(a.BOULDERS, [1050, 116, 1], [540, 128, 0.7]),
      ...hills('near', tor),
      ...stamp(a.DOLMEN, [800, 172, 2.3], [1340, 168, 1.5]),
      ...stamp(
        a.STANDING_STONE,
        ...[
          [680, 1.3],
          [620, 1],
          [925, -1.4],
          [985, -1],
          [220, 1.2],
          [275, 1.7],
          [335, -1.1],
        ].map(([x, size]) => [x, tor(x) + 10, size]),
      ),
      ...stamp(a.HEATHER, ...along(PLAIN, [0, 1600, 56], [0.6, 1], random)),
      ...hills('land', PLAIN),
    ],
    country: country(
      random,
      [a.GRASS, 0.3, 1],
      [a.HEATHER, 0.26, 0.8],
      [a.BOULDERS, 0.06, 0.8],
      [a.STANDING_STONE, 0.03, 0.9],
    ),
    foreground: foreground(random, [a.GRASS, 41, [1.4, 2.2]], [a.HEATHER, 79, [1.2, 1.8]]),
  };
}

/** A hill that is cut into steps, each with its wall. */
function terraced(x, top, wide) {
  return steps(top, 214, 19).flatMap((y, step) => {
    const [left, half] = [x + (step % 2 ? 9 : -9), wide + step * 44];
    const joints = steps(left - half + 8, left + half - 4, 9).map((at) => `M${at} ${y + 9}v7`);
    return [
      ['paper', `M${left - half} ${y + 22}V${y + 6}H${left + half}V${y + 22}z`],
      ['faint', joints.join('')],
      [
        step % 2 ? 'near' : 'wash',
        `M${left - half - 2} ${y + 7}q2-7 16-7H${left + half - 14}q14 0 16 7z`,
      ],
    ];
  });
}

function terraces(random) {
  return {
    motif: a.CYPRESS,
    skyline: [
      ...sky([630, 70, 24], [930, 74, 0.9]),
      ...hills('far', slope(170, [520, 60, 150], [1090, 66, 150], [20, 50, 140], [1600, 40, 140])),
      ...[
        [250, 142, 70],
        [1360, 142, 80],
        [800, 123, 84],
      ].flatMap((hill) => terraced(...hill)),
      ...stamp(a.VILLAGE, [790, 124, 1.7], [1350, 143, 1.2]),
      ...stamp(
        a.CYPRESS,
        [700, 143, 1.1],
        [905, 143, -1.2],
        [970, 181, 1.1],
        [615, 181, -1],
        [240, 143, 1.5],
        [150, 162],
        [1460, 162, 1.2],
      ),
      ...hills('land', PLAIN),
    ],
    country: country(random, [a.GRASS, 0.2, 0.9], [a.VINE, 0.26, 0.9], [a.CYPRESS, 0.16, 0.9]),
    foreground: foreground(random, [a.VINE, 54, [1.2, 1.6]], [a.CYPRESS, 270, [1.8, 2.2]]),
  };
}

function causeway(random) {
  return {
    motif: a.columns(20, 34, 12),
    skyline: [
      ...sky([640, 110, 26], [930, 84, 1]),
      ...hills('far', slope(150, [1120, 40, 110], [60, 50, 160], [1560, 36, 90])),
      ...water(146, random),
      ...stamp(a.BOAT, [985, 174, 1.2], [500, 164, -0.8], [1200, 168, 0.8]),
      ...stamp(a.LIGHTHOUSE, [800, 142, 1.9]),
      ...stamp(
        a.columns(8, 16, 24, 33, 37, 38, 36, 27, 19, 9),
        [800, 204, 1.7],
        [250, 206, -1.8],
        [1390, 206, 1.6],
      ),
      ...hills('land', PLAIN),
      ...stamp(
        a.columns(4, 9, 6, 13, 17, 11, 15, 8, 11, 5, 3),
        [790, 222, 1.7],
        [290, 224, 1.5],
        [1340, 224, -1.5],
      ),
    ],
    country: country(
      random,
      [a.RIPPLE, 0.5, 1],
      [a.columns(7, 15, 4), 0.14, 0.8],
      [a.BOAT, 0.03, 0.9],
    ),
    foreground: foreground(random, [a.columns(12, 22, 30, 17, 9), 165, [1.2, 1.8]]),
  };
}

function fields(random) {
  const [upper, lower] = [
    slope(156, [620, 30, 200], [1200, 36, 220], [150, 30, 160]),
    slope(190, [880, 26, 220], [330, 20, 200], [1450, 22, 160]),
  ];
  const furrows = (heightAt, from, lean) =>
    steps(from, 1600, 400).flatMap((left) =>
      steps(left, left + 190, 10).map((x) => `M${x} ${Math.round(heightAt(x)) + 3}l${lean} 50`),
    );
  return {
    motif: a.WHEAT,
    skyline: [
      ...sky([965, 66, 23], [660, 84, 1]),
      ...hills('far', upper),
      ['faint', furrows(upper, 130, -60).join('')],
      ...stamp(a.OAK, ...[120, 330, 530, 560, 1120, 1150, 1530].map((x) => [x, upper(x) + 4, 0.7])),
      ...hills('near', lower),
      ['line', furrows(lower, 100, 50).join('')],
      ...hills('land', PLAIN),
      ...stamp(a.WINDMILL, [800, 214, 2.8], [1370, 212, 1.9]),
      ...stamp(a.COTTAGE, [250, 214, 1.6]),
      ...stamp(
        a.HAYSTACK,
        [690, 222, 1.5],
        [635, 226, 1.1],
        [930, 224, 1.4],
        [1270, 224, 1.3],
        [360, 224, 1.3],
      ),
    ],
    country: country(random, [a.FURROWS, 0.46, 1], [a.WHEAT, 0.12, 0.6], [a.HAYSTACK, 0.1, 0.9]),
    foreground: foreground(random, [a.GRASS, 37, [1.4, 2]], [a.WHEAT, 58, [1, 1.4]]),
  };
}

function summit(random) {
  return {
    motif: a.CAIRN,
    skyline: [
      ...sky([975, 58, 19]),
      ...[
        [60, 104],
        [470, 110],
        [1150, 104],
        [1560, 96],
        [620, 92],
        [990, 108],
      ].flatMap((top) => peak('far', top, 190, 0.25)),
      ...stamp(a.PENNANT, [800, 70, 1.1]),
      ...[
        [250, 62],
        [1360, 56],
        [800, 44],
      ].flatMap((top) => peak('near', top, 250, 0.3)),
      ...[0, 1].flatMap((row) =>
        stamp(
          a.CLOUD,
          ...steps(row * 110, 1650, 220).map((x) => [x, 200 + row * 18, row ? -1.9 : 1.6]),
        ),
      ),
      ...hills('land', PLAIN),
    ],
    country: country(random, [a.SCREE, 0.44, 1], [a.BOULDERS, 0.12, 0.8], [a.CLOUD, 0.04, 0.6]),
    foreground: foreground(random, [a.BOULDERS, 83, [1, 1.8]], [a.SCREE, 131, [1.6, 2.2]]),
  };
}

export const PLACES = {
  meadow,
  marsh,
  dunes,
  ridge,
  orchard,
  moor,
  terraces,
  causeway,
  fields,
  summit,
};
