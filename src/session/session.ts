import { batch, signal, type ReadonlySignal } from '@preact/signals';
import type { Logged, Saved } from '../lib/gameSchema';
import type { GameStore } from '../storage/gameStore';
import type { Environment } from './environment';

/** The part of a game's store that sessions use. */
export type SessionStore<Result extends Logged, Replay, Save extends Saved, Summary> = Pick<
  GameStore<Result, Replay, Save, Summary>,
  'ready' | 'summary' | 'loadSave' | 'save' | 'keep' | 'dropSave' | 'watchSave' | 'finish'
>;

/** `State` is a game as it is held in memory, and `Ending` is what its result sheet shows. */
export interface SessionOptions<Result extends Logged, Replay, Save extends Saved, State, Ending> {
  readonly store: SessionStore<Result, Replay, Save, unknown>;
  readonly environment: Environment;
  readonly address: string;
  readonly stateOf: (save: Save) => State;
  readonly saveOf: (state: State) => Save;
  /** False for a board that has only been dealt. */
  readonly hasMoves: (save: Save) => boolean;
  /** Is asked before the result is logged, so it can compare it with the records so far. */
  readonly endingOf: (result: Result) => Ending;
  /** Another tab, or an import, has changed, finished or dropped the save. */
  readonly onChangedElsewhere: (save: Save | undefined) => void;
  /** The game has come into view or left it, with its screen or with the whole app. */
  readonly onViewChange?: (isInView: boolean) => void;
}

/** The game at one address, in step with storage and with other tabs. */
export interface Session<Result, Replay, Save, State, Ending> {
  readonly address: string;
  readonly state: ReadonlySignal<State>;
  /** Undefined until the game is over. */
  readonly ending: ReadonlySignal<Ending | undefined>;
  /** Follows other tabs and the app's visibility, until the function that it returns is called. */
  readonly attach: () => () => void;
  /** Whether a save at this address, or the lack of one, takes the place of what is shown. */
  readonly givesWayTo: (save: Save | undefined) => boolean;
  /** Shows another game in this one's place, and stores nothing. */
  readonly open: (save: Save) => void;
  /** Shows the game's next state, and stores nothing. */
  readonly show: (state: State) => void;
  /** Shows the game's next state, if one is given, and stores it. */
  readonly save: (state?: State) => void;
  /** Ends the game and logs it, which removes its save. */
  readonly finish: (state: State, result: Result, replay: Replay) => Ending;
  /** Ends a game that was never played, and so is not logged. */
  readonly end: (state: State, ending: Ending) => void;
}

export function createSession<Result extends Logged, Replay, Save extends Saved, State, Ending>(
  opened: Save,
  options: SessionOptions<Result, Replay, Save, State, Ending>,
): Session<Result, Replay, Save, State, Ending> {
  const { store, environment, address, stateOf, saveOf, hasMoves, onViewChange } = options;
  const state = signal(stateOf(opened));
  const ending = signal<Ending>();

  function set(next: State, nextEnding: Ending | undefined): void {
    batch(() => {
      state.value = next;
      ending.value = nextEnding;
    });
  }

  /** A board that another tab has only dealt is no reason to take down a result. */
  function givesWayTo(save: Save | undefined): boolean {
    return ending.peek() === undefined || (save !== undefined && hasMoves(save));
  }

  return {
    address,
    state,
    ending,
    givesWayTo,
    attach() {
      const unwatchSave = store.watchSave(address, (save) => {
        if (givesWayTo(save)) options.onChangedElsewhere(save);
      });
      const unwatchApp = environment.hidden.subscribe((hidden) => onViewChange?.(!hidden));
      return () => {
        unwatchSave();
        unwatchApp();
        onViewChange?.(false);
      };
    },
    open: (save) => set(stateOf(save), undefined),
    show: (next) => void (state.value = next),
    save(next = state.peek()) {
      state.value = next;
      store.save(address, saveOf(next));
    },
    finish(last, result, replay) {
      const reached = options.endingOf(result);
      batch(() => {
        set(last, reached);
        store.finish(address, result, replay);
      });
      return reached;
    },
    end: set,
  };
}

export interface LoadOptions<Save extends Saved, Loaded> {
  readonly store: Pick<SessionStore<Logged, unknown, Save, unknown>, 'ready' | 'loadSave' | 'keep'>;
  readonly address: string;
  /** Makes a new game, if there is none in progress. */
  readonly deal: () => Save | Promise<Save>;
  /** Whether a new game outlasts a reload before its first move, as a random one must. */
  readonly keepsDealt?: boolean;
  readonly create: (save: Save) => Loaded;
  /** The session that was last on screen, if the player has come back for its result. */
  readonly previous?: Loaded &
    Pick<Session<never, never, Save, never, never>, 'address' | 'givesWayTo'>;
}

/** The session that belongs at an address: the result just left, the game in progress, or a new one. */
export async function loadSession<Save extends Saved, Loaded>(
  options: LoadOptions<Save, Loaded>,
): Promise<Loaded> {
  const { store, address, previous } = options;
  let save = await store.loadSave(address);
  if (previous?.address === address && !previous.givesWayTo(save)) return previous;
  if (!save) {
    save = await options.deal();
    if (options.keepsDealt) store.keep(address, save);
  }
  // This comes last, so that a board is dealt while the player's progress is being read.
  await store.ready;
  return options.create(save);
}
