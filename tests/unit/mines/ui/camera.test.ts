import { expect, test } from 'vitest';
import { createCamera } from '../../../../src/mines/ui/board/camera';
import { geometryOf } from '../../../../src/mines/ui/board/geometry';

const BOARD = geometryOf({ width: 10, height: 10 });
const FRAME = { width: 600, height: 500 };
const MIDDLE = { x: 300, y: 250 };

/** Opens one game after another, each with the zoom that the last one kept. */
function gamesUpTo(largest) {
  let zoom;
  return (frame = FRAME) => {
    const camera = createCamera(undefined, { largest, zoom, keep: (next) => (zoom = next) });
    camera.frame(BOARD, frame, 0);
    return camera;
  };
}

const cellOf = (camera) => camera.view.value.cell;

test('a zoom in or out lasts into the next game, until Fit', () => {
  const open = gamesUpTo(40);
  expect(cellOf(open())).toBe(40);
  open().zoom(0.5);
  expect(cellOf(open())).toBe(20);
  expect(cellOf(open({ width: 150, height: 150 }))).toBe(15);
  open().zoom(3.5);
  expect(cellOf(open())).toBe(70);
  open().fit();
  expect(cellOf(open())).toBe(40);
});

test('a pinch stops at the whole board, and so does any zoom that is not kept', () => {
  const open = gamesUpTo(88);
  open().drag(MIDDLE, MIDDLE, 0.5);
  expect(cellOf(open())).toBe(50);
  expect(cellOf(open({ width: 800, height: 800 }))).toBe(80);
  const plain = createCamera();
  plain.frame(BOARD, FRAME, 0);
  plain.drag(MIDDLE, MIDDLE, 0.5, true);
  expect(cellOf(plain)).toBe(50);
});

test('a held board keeps its size, and moves only to show what it must', () => {
  const open = gamesUpTo(88);
  const camera = open();
  camera.frame(BOARD, { width: 580, height: 300 }, 0, { x: -20, y: 0 });
  expect(camera.view.value).toEqual({ x: 30, y: 0, cell: 50 });
  camera.reveal([99, 0]);
  expect(camera.view.value).toEqual({ x: 30, y: -200, cell: 50 });
  camera.fit();
  camera.frame(BOARD, { width: 580, height: 250 }, 0, { x: 0, y: 0 });
  expect(cellOf(camera)).toBe(25);
  camera.zoom(0.5);
  expect(cellOf(open())).toBe(50);
});
