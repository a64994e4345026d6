import { t } from '@lingui/core/macro';
import { listText } from '../../../i18n/intl';
import { vibrate } from '../../../platform/haptics';
import { playSound, type Note } from '../../../platform/sound';
import { announce } from '../../../ui/announce';
import type { Picture } from '../../coach/picture';
import type { CellNamer } from '../../wording/naming';
import { VIBRATIONS } from '../board/vibrations';

/** A knock on something that does not give. */
const KNOCK: readonly Note[] = [0, 0.11].map((delay) => ({
  pitch: 190,
  length: 0.06,
  delay,
  wave: 'triangle',
}));

/** It is the same over a mine as over a safe cell. */
export function respondToStop({ move, ghostMines = [] }: Picture, nameOf: CellNamer): void {
  const [name, cells] = [nameOf(move!), listText(ghostMines.map(nameOf))];
  announce(t`Not proven: ${name} could be a mine. Mines at ${cells} would fit every clue.`);
  playSound(KNOCK);
  vibrate(VIBRATIONS.stop);
}
