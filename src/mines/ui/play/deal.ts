import { Refusal } from '../../../lib/refusal';
import { checkToday } from '../../../platform/today';
import { newId } from '../../../storage/ids';
import { loaded } from '../../../ui/lazy';
import { classicBoard } from '../../modes/classic';
import { checkDailyDate } from '../../modes/daily';
import { checkShape } from '../../modes/freePlay';
import { LEVELS } from '../../modes/levels';
import { isFreePlay } from '../../modes/terms';
import type { Mode } from '../../modes/mode';
import type { Save } from '../../modes/records';
import type { Board } from '../../rules/board';
import type { GameRecord, Rules } from '../../rules/move';
import { askWorker } from '../askWorker';
import { winByFlags } from '../settings';
import { minesStore } from '../store';

/** Refuses an address that names no game. */
export function checkMode(mode: Mode): void {
  if (mode.type === 'level' && !LEVELS[mode.level - 1]) {
    throw new Refusal(`There is no such level. They go from 1 to ${LEVELS.length}.`);
  }
  if (mode.type === 'daily') checkDailyDate(mode.date, checkToday());
  if ('shape' in mode) checkShape(mode.shape);
}

/** A new game at an address. */
export async function deal(mode: Mode, signal: AbortSignal): Promise<Save> {
  return saveOf(await recordFor(mode, signal), false);
}

/** A saved game, to play on. A free board takes the extra rules as they stand until its first move. */
export function resumed(mode: Mode, save: Save): Save {
  const { record } = save;
  if (!isFreePlay(mode) || record.moves.length > 0) return save;
  return {
    ...save,
    record: { ...record, rules: { ...record.rules, winByFlags: winByFlags.value } },
  };
}

export function saveOf(record: GameRecord, retried: boolean): Save {
  return { id: newId(), record, elapsed: record.moves.at(-1)?.at ?? 0, startedOn: null, retried };
}

async function recordFor(mode: Mode, signal: AbortSignal): Promise<GameRecord> {
  const fresh = (board: Board, rules?: Partial<Rules>): GameRecord => ({
    board,
    rules: { lives: 1, noGuess: true, winByFlags: isFreePlay(mode) && winByFlags.value, ...rules },
    moves: [],
  });
  switch (mode.type) {
    case 'level': {
      const level = LEVELS[mode.level - 1];
      return fresh(await askWorker('levelBoard', level, { signal }), { lives: level.lives });
    }
    case 'daily':
      return fresh(await askWorker('dailyBoard', mode.date, { signal }));
    case 'free': {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      return fresh(await askWorker('freeBoard', { ...mode, seed }, { signal }));
    }
    case 'classic':
      return fresh(classicBoard(mode.shape, Math.random), { noGuess: false });
    case 'board': {
      const { openShared } = await loaded(import('./extras'));
      const { board, noGuess } = await openShared(mode.code, signal);
      return fresh(board, { noGuess });
    }
    case 'practice': {
      const record = await minesStore.loadReplay(mode.gameId);
      if (!record) throw new Refusal('That game is not on this device.');
      if (mode.moveCount > record.moves.length) throw new Refusal('That game had no such move.');
      return { ...record, moves: record.moves.slice(0, mode.moveCount) };
    }
  }
}
