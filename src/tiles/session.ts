import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Environment } from '../session/environment';
import { loadSession, type SessionStore } from '../session/session';
import type { Clock } from '../session/stopwatch';
import { createTimedSession } from '../session/timedSession';
import { pushed, stateOf, takenBack } from './rules/game';
import type { Game, GameRecord, GameState } from './rules/game';
import { addressOf } from './rules/link';
import { cellsPushed, isSolved, shuffledPosition, sideOf } from './rules/position';
import type { Cell, Position, Side } from './rules/position';
import { recordsSetBy, type RecordsSet, type Result } from './rules/records';
import type { Save, Summary } from './rules/records';

/** Where games come from: shuffles of one size, or the position in a link. */
export type Source = Side | Position;

export interface Ending extends Result, RecordsSet {}

export interface TilesHost {
  readonly store: SessionStore<Result, GameRecord, Save, Summary>;
  readonly environment: Environment;
  /** The player has moved in this tab, and has or has not solved the board by it. */
  readonly onMove: (isSolved: boolean) => void;
}

/** The game of one size or one link. Every change is saved as it is made. */
export interface TilesSession {
  readonly linked: boolean;
  readonly game: ReadonlySignal<Save>;
  readonly state: ReadonlySignal<GameState>;
  readonly ending: ReadonlySignal<Ending | undefined>;
  /** The game that a shuffle replaced, which can be had back until the next move. */
  readonly replaced: ReadonlySignal<Save | undefined>;
  readonly clock: Clock;
  readonly attach: () => () => void;
  /** Does nothing if the tile in `cell` is stuck. */
  readonly push: (cell: Cell) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly markAssisted: () => void;
  readonly shuffle: () => void;
  /** Brings back `replaced`. If an import has put a game in the shuffle's place, the two swap. */
  readonly restore: () => void;
}

const addressFor = (source: Source): string =>
  typeof source === 'number' ? `/tiles/${source}` : addressOf(source);

const replacedAddressFor = (source: Source): string => `${addressFor(source)}/last`;

const hasMoves = ({ pushes, undone }: Save): boolean => pushes.length + undone.length > 0;

function deal(source: Source, { random, newId }: Environment): Save {
  const start = typeof source === 'number' ? shuffledPosition(source, random) : source;
  return { id: newId(), start, pushes: [], undone: [], elapsed: 0, assisted: false };
}

export async function loadTilesSession(source: Source, host: TilesHost): Promise<TilesSession> {
  const { store, environment } = host;
  const replaced = store.loadSave(replacedAddressFor(source));
  return loadSession({
    store,
    address: addressFor(source),
    deal: () => deal(source, environment),
    // A shuffle with no move yet may have been shared.
    keepsDealt: typeof source === 'number',
    create: async (save) => createTilesSession(source, save, await replaced, host),
  });
}

function createTilesSession(
  source: Source,
  opened: Save,
  lastReplaced: Save | undefined,
  { store, environment, onMove }: TilesHost,
): TilesSession {
  const linked = typeof source !== 'number';
  const replacedAddress = replacedAddressFor(source);
  const replaced = signal(lastReplaced);
  const session = createTimedSession(opened, {
    store,
    environment,
    address: addressFor(source),
    stateOf: (save) => save,
    saveOf: (save) => save,
    hasMoves,
    isBegun: hasMoves,
    endingOf: (result): Ending => ({ ...result, ...recordsSetBy(result, store.summary.peek()) }),
    onChangedElsewhere: (save): void => session.open(save ?? deal(source, environment)),
  });
  const { address, state: game, ending, clock } = session;
  const state = computed(() => stateOf(game.value));

  function setReplaced(save: Save | undefined): void {
    if (save === replaced.value) return;
    if (save) store.keep(replacedAddress, save);
    else store.dropSave(replacedAddress);
    replaced.value = save;
  }

  function gameUnderWay(): Save | undefined {
    return !ending.value && hasMoves(game.value) ? session.currentSave() : undefined;
  }

  function move(next: Game): void {
    const save = { ...session.currentSave(), ...next };
    const { position, moves } = stateOf(save);
    setReplaced(undefined);
    if (isSolved(position)) finish(save, moves);
    else session.save(save);
    onMove(isSolved(position));
  }

  function finish(save: Save, moves: number): void {
    const { id, start, pushes, assisted } = save;
    const time = pushes[pushes.length - 1].at;
    const endedAt = environment.timestamp();
    const result = { id, endedAt, side: sideOf(start), moves, time, assisted, linked };
    session.finish({ ...save, elapsed: time }, result, { start, pushes });
  }

  function push(cell: Cell): void {
    if (ending.value || cellsPushed(state.value.position, cell).length === 0) return;
    move(pushed(game.value, { cell, at: clock.elapsed() }));
  }

  return {
    linked,
    game,
    state,
    ending,
    replaced,
    clock,
    push,
    attach() {
      const detach = session.attach();
      const unwatch = store.watchSave(replacedAddress, (save) => (replaced.value = save));
      return () => {
        unwatch();
        detach();
      };
    },
    undo() {
      if (!ending.value && game.value.pushes.length > 0) move(takenBack(game.value));
    },
    redo() {
      const cell = game.value.undone.at(-1);
      if (cell !== undefined) push(cell);
    },
    markAssisted() {
      if (!ending.value && !game.value.assisted) session.save({ ...game.value, assisted: true });
    },
    shuffle() {
      setReplaced(gameUnderWay() ?? replaced.value);
      store.dropSave(address);
      session.open(deal(source, environment));
      store.keep(address, game.value);
    },
    restore() {
      const old = replaced.value;
      if (!old) return;
      setReplaced(gameUnderWay());
      session.open(old);
      session.save();
    },
  };
}
