import type { Terrain } from '../../../lib/terrain';
import { melody, type Note } from '../../../platform/sound';

const MIDDLE_C = 261.6;

/** The seconds between a tune's notes, and then the notes, in semitones above middle C. */
const TUNES: Readonly<Record<Terrain, readonly number[]>> = {
  meadow: [0.09, 12, 16, 19, 24, 28],
  marsh: [0.14, 5, 8, 12, 10, 17],
  dunes: [0.11, 14, 15, 18, 21, 26],
  ridge: [0.15, 7, 14, 19, 26],
  orchard: [0.08, 17, 21, 19, 24, 21, 29],
  moor: [0.19, 9, 16, 14, 21],
  terraces: [0.1, 10, 12, 14, 15, 17, 22],
  causeway: [0.13, 15, 22, 19, 27, 22],
  fields: [0.1, 19, 19, 23, 26, 31],
  summit: [0.13, 12, 19, 24, 28, 31, 36],
};

/** What a win sounds like in a place. */
export function tuneOf(terrain: Terrain): Note[] {
  const [gap, ...notes] = TUNES[terrain];
  return melody(
    notes.map((note) => MIDDLE_C * 2 ** (note / 12)),
    gap,
    0.6,
  );
}
