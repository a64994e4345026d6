import { range } from '../../../lib/numbers';
import { vibrate, WIN_PATTERN } from '../../../platform/haptics';
import { melody, playSound, type Note } from '../../../platform/sound';
import { announce } from '../../../ui/announce';
import { celebrate } from '../../../ui/celebrate';
import type { Game } from '../../rules/game';
import type { Cell } from '../../rules/field';
import type { Intent } from '../../rules/move';
import type { BoardHandle } from '../board/Board';
import type { BoardIntent } from '../board/intents';
import { VIBRATIONS } from '../board/vibrations';
import { newsOf } from '../board/wording';
import { tuneOf } from '../place/tunes';

type Happening = 'dig' | 'flood' | 'chord' | 'flag' | 'unflag' | 'mine' | 'win';

const THUD: Note = { pitch: 330, slideTo: 170, length: 0.09 };

const SOUNDS: Record<Exclude<Happening, 'win'>, readonly Note[]> = {
  dig: [THUD],
  flood: [THUD, ...melody([392, 494, 587, 784], 0.045)],
  chord: [THUD, { pitch: 495, slideTo: 260, length: 0.1, delay: 0.04 }],
  flag: [{ pitch: 520, slideTo: 980, length: 0.11, wave: 'triangle' }],
  unflag: [{ pitch: 700, slideTo: 380, length: 0.1, wave: 'triangle', gain: 0.2 }],
  mine: [
    { pitch: 2600, slideTo: 70, length: 0.9, wave: 'noise', gain: 0.8 },
    { pitch: 110, slideTo: 35, length: 0.5, gain: 0.6 },
  ],
};

const PATTERNS: Partial<Record<Happening, readonly number[]>> = { ...VIBRATIONS, win: WIN_PATTERN };

const FLOOD_CELLS = 9;
const CONFETTI_DELAY_MS = 450;

/** Lets the player see, hear and feel what a move did, and tells it to a screen reader. */
export function respond(
  board: BoardHandle | null,
  game: Game,
  intent: BoardIntent,
  nameOf: (cell: Cell) => string,
): void {
  const happening = happeningOf(game, intent);
  announce(newsOf(game, intent.cell, nameOf));
  if (!happening) return;
  playSound(happening === 'win' ? tuneOf(board?.terrain ?? 'meadow') : SOUNDS[happening]);
  const pattern = PATTERNS[happening];
  const isFelt = intent.wasFelt && (happening === 'flag' || happening === 'unflag');
  if (pattern && !isFelt) vibrate(pattern);
  if (board) animate(board, game, intent.cell);
}

function changedTo({ changed, covers }: Game, cover: Game['covers'][number]): Cell[] {
  return changed.filter((cell) => covers[cell] === cover);
}

function happeningOf(game: Game, { action }: Intent): Happening | undefined {
  if (game.changed.length === 0) return undefined;
  if (changedTo(game, 'blown').length > 0) return 'mine';
  if (game.status === 'won') return 'win';
  if (changedTo(game, 'open').length >= FLOOD_CELLS) return 'flood';
  if (action === 'dig' || action === 'chord') return action;
  return changedTo(game, 'hidden').length > 0 ? 'unflag' : 'flag';
}

function animate(board: BoardHandle, game: Game, origin: Cell): void {
  const blown = changedTo(game, 'blown');
  const opened = changedTo(game, 'open');
  if (opened.length >= FLOOD_CELLS) board.wave('lift', opened, origin, 40);
  if (blown.length > 0) {
    board.wave('flash', blown, origin, 0);
    board.shake();
  }
  if (game.status === 'lost' && !game.rules.hidesMines) {
    const unfound = game.board.mines.filter((cell) => !/flag|blown/.test(game.covers[cell]));
    board.wave('lift', unfound, origin, 120);
    board.wave('flash', unfound, origin, 120);
  }
  if (game.status === 'won') {
    board.wave('shine', range(game.covers.length), origin, 55);
    setTimeout(celebrate, CONFETTI_DELAY_MS);
  }
}
