import * as v from 'valibot';
import { readNote, writeNote } from '../../../storage/notes';
import { preference } from '../../../storage/preference';
import type { Size } from '../../rules/field';
import { zoomSchema, type KeptZoom, type Liking } from './camera';
import { CELL_RANGE, cellSizeSchema } from './view';

/** The largest that cells are on a board that has no zoom of its own. */
export const cellSize = preference('mines.cellSize', cellSizeSchema, CELL_RANGE.max);

/** By size of board, since a zoom that suits Expert on a phone would not suit Beginner. */
export const zooms = preference('mines.zooms', v.record(v.string(), zoomSchema), {});

/** A note and no setting, because it goes with this device's screen and not with a backup. */
const CLOSE = 'mines.closeUp';

/** One choice for every board of small cells. A kept zoom takes its place. */
export function storedLiking(): Liking {
  return { isClose: readNote(CLOSE) === true, keep: (isClose) => writeNote(CLOSE, isClose) };
}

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
