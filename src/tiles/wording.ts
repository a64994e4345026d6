import { t } from '@lingui/core/macro';
import { verbatim } from '../i18n/intl';
import { wordRefusal, type Wording } from '../i18n/wording';
import type { Refusal } from '../lib/refusal';
import type { LinkRefusals } from './rules/link';
import type { PhotoRefusals } from './ui/readPhoto';

const REFUSALS: Wording<LinkRefusals & PhotoRefusals> = {
  notATile({ text }) {
    const word = verbatim(text);
    return t`“${word}” is not a tile’s number.`;
  },
  wrongTileCount: ({ count }) => t`A board needs 9, 16 or 25 numbers, and this one has ${count}.`,
  tileTooHigh: ({ tile, highest }) =>
    t`The numbers go from 0 to ${highest}, so ${tile} is too high.`,
  repeatedTile: ({ tile }) => t`${tile} appears more than once.`,
  unsolvable: () => t`This position cannot be solved: two tiles would have to change places.`,
  alreadySolved: () => t`This position is already solved.`,
  fileTooLarge: ({ megabytes }) => t`That file is over ${megabytes} MB. Choose a smaller one.`,
  notAnImage: () => t`That file is no image that this browser can open.`,
  imageTooLarge: ({ megapixels }) =>
    t`That image is over ${megapixels} megapixels. Choose a smaller one.`,
};

/** Any refusal of the game of Tiles, in words. */
export function refusalText(refusal: Refusal): string {
  return wordRefusal(refusal, REFUSALS);
}
