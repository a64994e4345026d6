import { IDLE, type Input } from '../../../platform/gestures/contact';
import { recognise } from '../../../platform/gestures/recognise';
import { prepareSound } from '../../../platform/sound';
import { whenIdle } from '../../../platform/whenIdle';
import { boardFromRows } from '../../rules/board';
import { cellName, type Cell } from '../../rules/field';
import { newGame, play } from '../../rules/game';
import { USUAL_RULES } from '../../rules/move';
import { facesOf } from '../../rules/visible';
import { intentOf } from './intents';
import type { Look } from './looks';
import type { Painter } from './paint/painter';
import { newsOf } from './wording';

const SAMPLES: readonly Look[] = [
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((face) => ({ face })),
  { face: 'flag' },
  { face: 'hidden', pointer: 'pressed' },
];

/**
 * Does in idle moments what would make the first tap the slowest: compiling its code, loading fonts
 * and plural rules, and opening the audio device. Gives a function that stops it.
 */
export function warmUp(painter: Painter): () => void {
  const steps = [rehearseTap, () => painter.rehearse(SAMPLES), prepareSound];
  function next(): void {
    steps.shift()?.();
    if (steps.length > 0) whenIdle(next);
  }
  whenIdle(next);
  return () => void steps.splice(0);
}

/** A tap that floods a board of its own, which nobody sees. */
function rehearseTap(): void {
  const field = boardFromRows(['...*.', '...*.']);
  const game = newGame(field, USUAL_RULES);
  const finger = { id: 0, time: 0, point: { x: 0, y: 0 }, target: 0 };
  const down: Input<Cell> = {
    ...finger,
    type: 'down',
    button: 'finger',
    canHold: true,
    canPan: false,
  };
  const [pressed] = recognise(IDLE, down, Infinity);
  const [, [tap]] = recognise(pressed, { ...finger, type: 'up' }, Infinity);
  if (tap.type === 'drag') return;
  const choices = { tool: 'dig', questionMarks: false, flagByChord: false } as const;
  const intent = intentOf(tap, { field, faces: facesOf(game), ...choices });
  if (intent) newsOf(play(game, intent), intent.cell, (cell) => cellName(field, cell));
}
