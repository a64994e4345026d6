import { describe, expect, test } from 'vitest';
import { range } from '../../../../src/lib/numbers';
import { mulberry32 } from '../../../../src/lib/random';
import { facesOfPosition } from '../../../../src/mines/rules/visible';
import { beatOnBoard } from '../../../../src/mines/ui/beats/onBoard';
import { createCamera } from '../../../../src/mines/ui/board/camera';
import { geometryOf, middleOfCell } from '../../../../src/mines/ui/board/geometry';
import { cellsInPlay, markByCell } from '../../../../src/mines/ui/board/marks';
import { obstaclesIn, placeBadges } from '../../../../src/mines/ui/board/picture/badges';
import { loopsAround } from '../../../../src/mines/ui/board/picture/outline';
import { hintsOfGrade } from '../coach/support';

/** By counting the lines that a ray crosses. */
function isInside(loops, { x, y }) {
  const sides = loops.flatMap((loop) => loop.map((to, index) => [loop.at(index - 1), to]));
  const crossed = sides.filter(
    ([from, to]) =>
      from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x),
  );
  return crossed.length % 2 === 1;
}

describe.each([
  ['squares', {}, false],
  ['turned squares', {}, true],
  ['hexagons', { grid: 'hex' }, false],
])('on %s', (_, grid, turned) => {
  const geometry = geometryOf({ width: 6, height: 5, ...grid }, turned);
  const groups = range(100)
    .map(mulberry32)
    .map((random) => range(30).filter(() => random() < 0.5));

  test('an outline holds its own cells and no others', () => {
    for (const cells of groups) {
      const loops = loopsAround(geometry, cells, 0.15);
      expect(range(30).filter((cell) => isInside(loops, middleOfCell(geometry, cell)))).toEqual(
        cells,
      );
    }
  });

  test('badges stay on the board, and clear of each other', () => {
    const [width, height] = [1.6, 0.5];
    for (const cells of groups) {
      const badge = { cells, width, height };
      const [one, other] = placeBadges(geometry, [badge, badge], []);
      for (const { x, y } of [one, other]) {
        expect(Math.min(x, geometry.width - x)).toBeGreaterThan(width / 2 - 1e-9);
        expect(Math.min(y, geometry.height - y)).toBeGreaterThan(height / 2 - 1e-9);
      }
      expect(Math.abs(one.x - other.x) >= width || Math.abs(one.y - other.y) >= height).toBe(true);
    }
  });
});

test('on the smallest cells, a long badge seldom hides the middle of a number or an answer', () => {
  const shape = { width: 9, height: 9, mineCount: 16 };
  const geometry = geometryOf(shape);
  const size = { width: 2.5, height: 0.6 };
  const hidden = hintsOfGrade('subset', 100, { shape, perBoard: 5 }).flatMap(({ hint, position }) =>
    hint.beats.flatMap(({ picture }) => {
      const { groups = [], clues = [], mines = [], safe = [] } = picture;
      if (groups.length === 0) return [];
      const [marks, faces] = [markByCell(picture, 81), facesOfPosition(position)];
      const ground = { picture, marks, faces, geometry, hasOdds: false };
      const badges = groups.slice(-2).map(({ cells }) => ({ cells, ...size }));
      const places = placeBadges(
        geometry,
        badges,
        obstaclesIn(ground, new Set(cellsInPlay(picture))),
      );
      return [...clues.map(({ id }) => id), ...mines, ...safe].some((cell) => {
        const { x, y } = middleOfCell(geometry, cell);
        return places.some(
          (place) =>
            Math.abs(place.x - x) < size.width / 2 && Math.abs(place.y - y) < size.height / 2,
        );
      });
    }),
  );
  expect(hidden.filter(Boolean).length / hidden.length).toBeLessThan(0.01);
});

describe('the view of a beat', () => {
  const shape = { width: 26, height: 15, mineCount: 80 };
  const geometry = geometryOf(shape, true);
  /** What a 390×844 phone has left, with a hint up. */
  const FRAME = { width: 384, height: 470 };

  function opened() {
    const camera = createCamera();
    camera.frame(geometry, FRAME, 0);
    return camera;
  }

  function close(camera) {
    camera.frame(geometry, FRAME, 0);
    camera.follow(undefined);
    return camera.view.value.cell;
  }

  function isInView(camera, cell) {
    const [middle, view] = [middleOfCell(geometry, cell), camera.view.value];
    const [x, y] = [view.x + middle.x * view.cell, view.y + middle.y * view.cell];
    return Math.min(x, y, FRAME.width - x, FRAME.height - y) >= view.cell / 2;
  }

  test.each(['single', 'overlap', 'chain'])(
    'has every cell of a %s step, at one size of 28 px or more',
    (grade) => {
      for (const { hint } of hintsOfGrade(grade, 12, { shape, perBoard: 4 })) {
        const camera = opened();
        const sizes = hint.beats.flatMap(({ inFull }, page) => {
          const { picture, story } = beatOnBoard(hint.beats, page);
          const cells = [...story.subject, ...cellsInPlay(picture)];
          const argument = story.argument.flatMap(cellsInPlay);
          camera.follow({ cells, argument });
          // Mines that are found far apart are one beat, which shows the nearest.
          const wanted = inFull ? cells.slice(0, 1) : cells;
          expect(wanted.filter((cell) => !isInView(camera, cell))).toEqual([]);
          expect(camera.view.value.cell).toBeGreaterThanOrEqual(28);
          return inFull ? [] : camera.view.value.cell;
        });
        expect(new Set(sizes).size).toBe(1);
        expect(close(camera)).toBe(opened().view.value.cell);
      }
    },
  );

  test('keeps the zoom that the player chose, before a hint or during it', () => {
    const camera = opened();
    camera.zoom(3.5);
    const own = camera.view.value.cell;
    camera.follow({ cells: [380, 381], argument: [380, 381] });
    expect([camera.view.value.cell, isInView(camera, 381)]).toEqual([own, true]);

    camera.zoom(0.35);
    const chosen = camera.view.value.cell;
    expect(chosen).toBeLessThan(28);
    camera.follow({ cells: [0, 1], argument: [0, 1] });
    expect([camera.view.value.cell, isInView(camera, 0), close(camera)]).toEqual([
      chosen,
      true,
      chosen,
    ]);
  });

  test('gives back a zoom that was too close for the hint', () => {
    const camera = opened();
    camera.zoom(10);
    const own = camera.view.value.cell;
    camera.follow({ cells: [0, 8], argument: [0, 8] });
    expect([0, 8].map((cell) => isInView(camera, cell))).toEqual([true, true]);
    expect(close(camera)).toBe(own);
  });
});
