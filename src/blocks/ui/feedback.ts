import { plural } from '@lingui/core/macro';
import { vibrate, WIN_PATTERN } from '../../platform/haptics';
import { melody, playSound, WIN_JINGLE, type Note } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { celebrate } from '../../ui/celebrate';
import type { Callout } from '../rules/callouts';
import type { Game, Landing } from '../rules/game';
import type { Input } from '../rules/step';
import type { Ending, Feedback } from '../session';
import { calloutText } from '../wording';

const SLIDE: Note[] = [{ pitch: 330, length: 0.03, wave: 'triangle', gain: 0.1 }];
const TURN: Note[] = [{ pitch: 440, slideTo: 620, length: 0.06, gain: 0.14 }];
const HOLD: Note[] = [{ pitch: 620, slideTo: 370, length: 0.12, gain: 0.16 }];
const LOCK: Note[] = [{ pitch: 190, slideTo: 90, length: 0.1 }];
const SLAM: Note[] = [...LOCK, { pitch: 1400, slideTo: 200, length: 0.12, wave: 'noise' }];
const CLEAR_PITCHES = [392, 494, 587, 740, 880];
const LEVEL_UP = melody([587, 880, 1175, 880, 1175, 1480], 0.07);
const TOP_OUT = melody([330, 262, 220, 147], 0.14);

const MOVE_SOUNDS: Partial<Record<Input, Note[]>> = {
  left: SLIDE,
  right: SLIDE,
  turnLeft: TURN,
  turnRight: TURN,
  hold: HOLD,
};

function onInput(input: Input): void {
  const sound = MOVE_SOUNDS[input];
  if (sound) playSound(sound);
}

function onLanding(game: Game, landing: Landing, callouts: readonly Callout[]): void {
  const { lines, combo, dropped } = landing;
  const levelUp = callouts.some(({ type }) => type === 'level');

  // A note for each line, and the whole run climbs a tone with each step of a combo.
  const rise = 2 ** (Math.min(combo, 6) / 6);
  const pitches = CLEAR_PITCHES.slice(0, lines && lines + 1).map((pitch) => pitch * rise);
  playSound([...(dropped > 0 ? SLAM : LOCK), ...(levelUp ? LEVEL_UP : melody(pitches, 0.05))]);
  vibrate(levelUp ? [30, 50, 30, 50, 60] : [lines > 0 ? 15 + 15 * lines : 8]);
  if (lines === 0) return;
  const total = game.lines;
  const count = plural(total, { one: `${total} line`, other: `${total} lines` });
  announce([count, ...callouts.map(calloutText)].join(', '));
}

function onEnding({ outcome, isBest, lines }: Ending): void {
  // Points for drops alone can be a best, but are nothing to celebrate.
  const triumph = outcome === 'cleared' || (isBest && lines > 0);
  playSound(triumph ? WIN_JINGLE : TOP_OUT);
  vibrate(triumph ? WIN_PATTERN : [160]);
  if (triumph) celebrate();
}

export const feedback: Feedback = { onInput, onLanding, onEnding };
