import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { isShallowEqual } from '../../../lib/equality';
import { windowSize } from '../../../platform/screen';
import { readNote, writeNote } from '../../../storage/notes';
import { fittedSize } from '../../modes/fitScreen';
import type { Size } from '../../rules/field';
import { expertFigures } from '../expert';
import { lockDirection } from '../settings';
import { measureBoardRoom } from './boardRoom';

/** A note and no preference, since a backup must not bring another device's sizes. */
const NOTE = 'fitted-sizes';
/** Enough for a device upright and on its side, in a browser and installed. */
const MOST_KEPT = 4;

const side = v.pipe(v.number(), v.integer());
const sizesSchema = v.array(v.object({ width: side, height: side }));

function playedSizes(): Size[] {
  const sizes = readNote(NOTE);
  return v.is(sizesSchema, sizes) ? sizes : [];
}

/** The size that "Fit my screen" gives on this device, as it is held now. */
export function useFittedSize(): Size {
  const [room, setRoom] = useState<Size>(windowSize.value);
  useLayoutEffect(() => setRoom(measureBoardRoom()), [windowSize.value, expertFigures.value]);
  return fittedSize(room, playedSizes(), !lockDirection.value);
}

export function keepSize({ width, height }: Size): void {
  const size = { width, height };
  const others = playedSizes().filter((other) => !isShallowEqual(other, size));
  writeNote(NOTE, [size, ...others].slice(0, MOST_KEPT));
}
