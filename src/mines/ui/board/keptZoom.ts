import * as v from 'valibot';
import { preference } from '../../../storage/preference';
import type { Size } from '../../rules/field';
import { zoomSchema, type KeptZoom } from './camera';
import { CELL_RANGE, cellSizeSchema } from './view';

/** The largest that cells are on a board that has no zoom of its own. */
export const cellSize = preference('mines.cellSize', cellSizeSchema, CELL_RANGE.max);

/** By size of board, since a zoom that suits Expert on a phone would not suit Beginner. */
export const zooms = preference('mines.zooms', v.record(v.string(), zoomSchema), {});

export function keptZoomOf({ width, height }: Size): KeptZoom {
  const size = `${width}x${height}`;
  return {
    largest: cellSize.peek(),
    zoom: zooms.peek()[size],
    keep(zoom) {
      const others = Object.entries(zooms.peek()).filter(([key]) => key !== size);
      zooms.value = Object.fromEntries(zoom ? [...others, [size, zoom]] : others);
    },
  };
}
