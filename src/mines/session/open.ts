import { loadSession } from '../../session/session';
import { recordAgain } from '../modes/boardAgain';
import { addressOf, specOf, type Mode } from '../modes/mode';
import type { Save } from '../modes/records';
import type { Dealer } from '../modes/spec';
import type { GameRecord } from '../rules/move';
import type { DealAhead } from './dealAhead';
import { createMinesSession, newSave, type Services, type Session } from './session';

export interface DealingServices extends Services {
  readonly dealer: Dealer;
  /** Without it, every game is dealt when it is asked for. */
  readonly ahead?: DealAhead;
  /** The setting, which free play follows. */
  readonly winByFlags: () => boolean;
}

/** The game that belongs at an address: `previous` for its result, the one in progress, or a new one. */
export async function openSession(
  mode: Mode,
  services: DealingServices,
  previous?: Session,
): Promise<Session> {
  const { store, environment, dealer, ahead } = services;
  const spec = specOf(mode);
  const session = await loadSession({
    store,
    address: spec.addressOf(mode),
    async deal() {
      const record = (await ahead?.take(mode)) ?? (await spec.deal(mode, dealer));
      return newSave(record, false, environment);
    },
    // Any other address deals the same board each time, and so has none to keep.
    keepsDealt: spec.isFreePlay,
    create: (save) => createMinesSession(mode, withSettings(mode, save, services), services),
    previous,
  });
  if (spec.isDealtAhead) ahead?.prepare(mode);
  return session;
}

/** A free board takes the extra rules as they stand until its first move. A puzzle has none. */
function withSettings(mode: Mode, save: Save, { winByFlags }: DealingServices): Save {
  const { record } = save;
  if (!specOf(mode).isFreePlay || record.rules.provenOnly || record.moves.length > 0) return save;
  return { ...save, record: { ...record, rules: { ...record.rules, winByFlags: winByFlags() } } };
}

/** Gives up any game at an address, so that the next visit to it begins afresh. */
export async function clearAddress(mode: Mode, services: Services): Promise<void> {
  const { store } = services;
  const save = await store.loadSave(addressOf(mode));
  if (!save) return;
  createMinesSession(mode, save, services).giveUp();
  store.dropSave(addressOf(mode));
}

/** Puts a finished game's board and rules at an address, unless a game is under way there. */
export async function dealAgain(mode: Mode, record: GameRecord, services: Services): Promise<void> {
  const { store, environment } = services;
  const address = addressOf(mode);
  if ((await store.loadSave(address))?.record.moves.length) return;
  store.keep(address, newSave(recordAgain(record), true, environment));
}
