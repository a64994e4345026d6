import { loadSession } from '../../session/session';
import { recordAgain } from '../modes/boardAgain';
import { addressOf, specOf, type Mode } from '../modes/mode';
import type { Save } from '../modes/records';
import type { Dealer } from '../modes/spec';
import type { GameRecord } from '../rules/move';
import { createMinesSession, newSave, type Services, type Session } from './session';

export interface DealingServices extends Services {
  readonly dealer: Dealer;
  /** The setting, which free play follows. */
  readonly winByFlags: () => boolean;
}

/** The game that belongs at an address: `previous` for its result, the one in progress, or a new one. */
export function openSession(
  mode: Mode,
  services: DealingServices,
  previous?: Session,
): Promise<Session> {
  const { store, environment, dealer } = services;
  const spec = specOf(mode);
  return loadSession({
    store,
    address: spec.addressOf(mode),
    deal: async () => newSave(await spec.deal(mode, dealer), false, environment),
    // Any other address deals the same board each time, and so has none to keep.
    keepsDealt: spec.isFreePlay,
    create: (save) => createMinesSession(mode, withSettings(mode, save, services), services),
    previous,
  });
}

/** A free board takes the extra rules as they stand until its first move. */
function withSettings(mode: Mode, save: Save, { winByFlags }: DealingServices): Save {
  const { record } = save;
  if (!specOf(mode).isFreePlay || record.moves.length > 0) return save;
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
