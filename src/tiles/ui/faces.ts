import * as v from 'valibot';
import { preference } from '../../storage/preference';
import balloon from './pictures/balloon.svg?no-inline';
import fox from './pictures/fox.svg?no-inline';
import lighthouse from './pictures/lighthouse.svg?no-inline';

export const FACES = ['numbers', 'letters', 'lighthouse', 'balloon', 'fox', 'photo'] as const;

export type Face = (typeof FACES)[number];

export const face = preference('tilesFace', v.picklist(FACES), 'numbers');
export const numbersOnPictures = preference('tilesNumbers', v.boolean(), true);
/** A data URL. Nothing else is accepted, since a backup file can set it. */
export const photo = preference(
  'tilesPhoto',
  v.nullable(v.pipe(v.string(), v.startsWith('data:image/'))),
  null,
);

/** The address of a face's picture, if it has one. */
export function pictureOf(shown: Face): string | null {
  return { numbers: null, letters: null, lighthouse, balloon, fox, photo: photo.value }[shown];
}

/** What is written on a tile. */
export function nameOf(tile: number): string {
  return face.value === 'letters' ? String.fromCharCode(64 + tile) : String(tile);
}
