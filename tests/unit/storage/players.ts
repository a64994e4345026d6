// Plays each real game against a store, as its screen does, for tests of what an import keeps.
import { newGame as newBlocks, resume } from '../../../src/blocks/rules/game';
import * as blocks from '../../../src/blocks/rules/records';
import { withSitting } from '../../../src/blocks/rules/sittings';
import { step } from '../../../src/blocks/rules/step';
import { resultOf } from '../../../src/mines/modes/finish';
import { modeAt } from '../../../src/mines/modes/mode';
import { minesSchema } from '../../../src/mines/modes/schema';
import { boardFromRows } from '../../../src/mines/rules/board';
import { replay } from '../../../src/mines/rules/game';
import { pushed, stateOf, takenBack } from '../../../src/tiles/rules/game';
import { cellsPushed, isSolved } from '../../../src/tiles/rules/position';
import { tilesSchema } from '../../../src/tiles/rules/records';

const TODAY = '2026-12-25';
const BOARD = boardFromRows(['.*.', '*.*', '...'], [0, 0]);

/**
 * Each has `deal`, which gives a save, and `play`, which takes a number from 0 to 9 and gives the
 * next save or an ending. With 9 the player gives up. `lineOf` lists a save's or a replay's moves.
 */
export const mines = {
  schema: minesSchema,
  addresses: ['/mines/level/1', `/mines/daily/${TODAY}`],
  deal: (id) => ({
    id,
    record: { board: BOARD, rules: { lives: 1, noGuess: true, winByFlags: false }, moves: [] },
    elapsed: 0,
    startedOn: TODAY,
    retried: false,
  }),
  play(before, choice, address, now) {
    const { covers } = replay(before.record);
    const safe = [2, 4, 6, 7, 8].filter((cell) => covers[cell] === 'hidden');
    const intent =
      choice < 6
        ? { action: 'dig', cell: safe[choice % safe.length] }
        : { action: choice < 8 ? 'flag' : 'dig', cell: choice < 8 ? 1 : 3 };
    const moves = [...before.record.moves, ...(choice < 9 ? [{ ...intent, at: now }] : [])];
    const save = { ...before, record: { ...before.record, moves }, elapsed: now };
    const game = replay(save.record);
    if (game.status === 'playing' && choice < 9) return { save };
    const result = resultOf(modeAt(address, TODAY), save, game, { endedAt: now, endedOn: TODAY });
    return { result, replay: save.record };
  },
  lineOf: (data) => (data.record ?? data).moves.map(({ action, cell }) => `${action} ${cell}`),
};

export const tiles = {
  schema: tilesSchema,
  addresses: ['/tiles/3'],
  deal: (id) => ({
    id,
    start: [1, 2, 3, 4, 0, 6, 7, 5, 8],
    pushes: [],
    undone: [],
    elapsed: 0,
    assisted: false,
  }),
  play(before, choice, _, now) {
    if (choice === 9) return { save: { ...before, ...takenBack(before) } };
    const { position } = stateOf(before);
    const movable = [8, 7, 6, 5, 4, 3, 2, 1, 0].filter(
      (cell) => cellsPushed(position, cell).length,
    );
    const save = {
      ...before,
      ...pushed(before, { cell: movable[choice < 6 ? 0 : choice - 5], at: now }),
    };
    const { position: after, moves } = stateOf(save);
    if (!isSolved(after)) return { save };
    return {
      result: {
        id: save.id,
        endedAt: now,
        side: 3,
        moves,
        time: now,
        assisted: false,
        linked: false,
      },
      replay: { start: save.start, pushes: save.pushes },
    };
  },
  lineOf: ({ pushes }) => pushes.map(({ cell }) => cell),
};

/** Blocks keeps no moves, so they are kept here: by the position, or the ending, that they led to. */
const lines = new Map();
const lineOf = ({ position, endedAt }) => lines.get(endedAt ?? JSON.stringify(position)) ?? [];

export const falling = {
  schema: blocks.blocksSchema,
  addresses: ['marathon'],
  deal: (id) => blocks.saveOf(id, newBlocks('marathon', 8)),
  play(before, choice, _, now) {
    const shifts = Array(choice % 4).fill(choice < 4 ? 'left' : 'right');
    const inputs = choice === 9 ? [] : ['tick', ...shifts, 'drop'];
    const game = inputs.reduce(step, resume(before.position));
    const id = choice === 9 ? before.id : withSitting(before.id, before.position, `${now}`);
    const line = [...lineOf(before), game.stack.join()];
    if (game.outcome === 'playing' && choice < 9) {
      const save = blocks.saveOf(id, game);
      lines.set(JSON.stringify(save.position), line);
      return { save };
    }
    lines.set(now, line);
    return { result: blocks.resultOf(id, game, now), replay: null };
  },
  lineOf,
};
