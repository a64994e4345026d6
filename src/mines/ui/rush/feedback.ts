import { plural, t } from '@lingui/core/macro';
import { vibrate } from '../../../platform/haptics';
import { melody, playSound, WIN_JINGLE } from '../../../platform/sound';
import { announce } from '../../../ui/announce';
import { celebrate } from '../../../ui/celebrate';
import { MAX_STRIKES, missesOf, scoreSoFar, type Answer, type Run } from '../../rush/run';
import { VIBRATIONS } from '../board/vibrations';

const RIGHT_SOUND = melody([659, 988], 0.06);
const STRIKE_SOUND = melody([311, 233], 0.1);
const END_SOUND = melody([523, 392, 330], 0.12);

/** `run` already has the answer. */
export function respondToAnswer(run: Run, { isRight }: Answer): void {
  const strikes = missesOf(run).length;
  const score = scoreSoFar(run);
  playSound(isRight ? RIGHT_SOUND : STRIKE_SOUND);
  if (isRight) return announce(t`Right. Score ${score}. Next position.`);
  vibrate(VIBRATIONS.stop);
  if (strikes === MAX_STRIKES) return;
  announce(
    plural(strikes, { one: '# strike. Next position.', other: '# strikes. Next position.' }),
  );
}

export function respondToEnding(isBest: boolean): void {
  playSound(isBest ? WIN_JINGLE : END_SOUND);
  if (isBest) celebrate();
}
