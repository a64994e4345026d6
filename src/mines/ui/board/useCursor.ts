import { useSignal, type Signal } from '@preact/signals';
import { useShortcuts } from '../../../ui/useEvent';
import type { Cell } from '../../rules/field';
import { ZOOM_STEP, type Camera } from './camera';
import { stepFrom, type Geometry } from './geometry';
import type { KeyPress, Tool } from './intents';

export interface Cursor {
  readonly cell: Signal<Cell>;
  readonly showing: Signal<boolean>;
}

interface CursorOptions {
  readonly geometry: Geometry;
  readonly start: Cell;
  readonly camera: Camera;
  readonly focusGrid: () => void;
  /** Without it the board is only looked at, and takes the arrows only while it has the focus. */
  readonly act?: (press: KeyPress) => void;
  readonly onToolKey?: (tool: Tool) => void;
}

/** The keyboard's way around a board. */
export function useCursor({
  geometry,
  start,
  camera,
  focusGrid,
  act,
  onToolKey,
}: CursorOptions): Cursor {
  const cell = useSignal(start);
  const showing = useSignal(false);

  const step = (across: number, down: number) => (): void => {
    cell.value = stepFrom(geometry, cell.value, across, down);
    camera.reveal([cell.value]);
    focusGrid();
    showing.value = true;
  };

  // A cursor that cannot be seen makes no move. The first press shows it.
  const perform =
    (action: KeyPress['action'], otherwise = step(0, 0)) =>
    ({ repeat }: KeyboardEvent): void => {
      if (repeat) return;
      if (showing.value) act?.({ type: 'key', action, target: cell.value });
      else otherwise();
    };

  const cursorKeys = {
    arrowleft: step(-1, 0),
    arrowright: step(1, 0),
    arrowup: step(0, -1),
    arrowdown: step(0, 1),
    home: step(-Infinity, 0),
    end: step(Infinity, 0),
    pageup: step(0, -Infinity),
    pagedown: step(0, Infinity),
    escape: () => void (showing.value = false),
    ' ': perform('dig'),
    enter: perform('dig'),
    c: perform('chord'),
    f: perform('flag', () => onToolKey?.('flag')),
    q: perform('question', () => onToolKey?.('question')),
  };
  const zoomIn = (): void => camera.zoom(ZOOM_STEP);
  useShortcuts({
    '+': zoomIn,
    '=': zoomIn,
    '-': () => camera.zoom(1 / ZOOM_STEP),
    '0': () => camera.fit(),
    ...((act || showing.value) && cursorKeys),
  });
  return { cell, showing };
}
