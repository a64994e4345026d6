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

const TALL = geometryOf({ width: 15, height: 26 });
const PHONE = { width: 384, height: 700 };
const UNDER_SHEET = { width: 384, height: 300 };

/** Opens one game after another, each as the last one left the Zoom button. */
function gamesOnPhone() {
  let isClose = false;
  return (board = TALL) => {
    const camera = createCamera(undefined, undefined, { isClose, keep: (to) => (isClose = to) });
    camera.frame(board, PHONE, 0);
    return camera;
  };
}

test('a board of small cells opens whole, and then as its switch was left', () => {
  const open = gamesOnPhone();
  const camera = open();
  expect([cellOf(camera), camera.isSmall.value]).toEqual([25, true]);
  camera.flip(389);
  expect(camera.view.value).toEqual({ x: 384 - 600, y: 700 - 1040, cell: 40 });
  expect(cellOf(open())).toBe(40);
  const roomy = open(BOARD);
  expect([cellOf(roomy), roomy.isSmall.value]).toEqual([38, false]);
  roomy.fit();
  open().flip(0);
  expect(cellOf(open())).toBe(25);
});

test('a turn that makes the cells large enough ends the zoom, and a turn back restores it', () => {
  const camera = gamesOnPhone()();
  camera.flip(0);
  camera.frame(TALL, { width: 800, height: 832 }, 0);
  expect([cellOf(camera), camera.isSmall.value]).toEqual([32, false]);
  camera.frame(TALL, PHONE, 0);
  expect(cellOf(camera)).toBe(40);
});

test('a zoom during a hint is not remembered, and a kept zoom follows the switch', () => {
  const open = gamesOnPhone();
  const camera = open();
  camera.follow({ cells: [0], argument: [0] });
  camera.flip(0);
  camera.flip(0);
  expect([cellOf(camera), cellOf(open())]).toEqual([40, 25]);

  const openKept = gamesUpTo(88);
  const small = { width: 250, height: 250 };
  openKept(small).flip(0);
  expect(cellOf(openKept(small))).toBe(40);
  openKept(small).flip(0);
  expect(cellOf(openKept(small))).toBe(25);
});

test('a sheet cuts a board short at 20 px, with the first cell and those near it in view', () => {
  const camera = gamesOnPhone()();
  camera.frame(TALL, UNDER_SHEET, 0, undefined, true);
  expect(camera.view.value).toEqual({ x: 42, y: 0, cell: 20 });
  camera.reveal([20 * 15, 0, 23 * 15]);
  expect(camera.view.value).toEqual({ x: 42, y: 300 - 25 * 20, cell: 20 });
  camera.fit();
  camera.frame(TALL, UNDER_SHEET, 0, undefined, true);
  expect(cellOf(camera)).toBe(11);
  camera.frame(TALL, PHONE, 0);
  expect(cellOf(camera)).toBe(25);
});

test('a sheet does not make a board count as one of small cells', () => {
  const camera = gamesOnPhone()(BOARD);
  camera.frame(BOARD, { width: 384, height: 250 }, 0, undefined, true);
  expect([cellOf(camera), camera.isSmall.value]).toEqual([25, false]);
});
