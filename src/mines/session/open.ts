import { loadSession } from '../../session/session';
import { recordAgain } from '../modes/boardAgain';
import { addressOf, specOf, type Mode } from '../modes/mode';
import { isTried } from '../modes/progress';
import type { Result, Save } from '../modes/records';
import type { Dealer } from '../modes/spec';
import type { GameRecord, Rules } from '../rules/move';
import type { DealAhead } from './dealAhead';
import { createMinesSession, newSave, type Services, type Session } from './session';

export interface DealingServices extends Services {
  readonly dealer: Dealer;
  /** Without it, every game is dealt when it is asked for. */
  readonly ahead?: DealAhead;
  /** The settings, as they stand. */
  readonly winByFlags: () => boolean;
  readonly relaxed: () => boolean;
  readonly loadResult: (id: string) => Promise<Result | undefined>;
}

/**
 * The game that belongs at an address: `previous` for its result, the one in progress, the win that
 * stands for it unless `isAfresh`, or a new one.
 */
export async function openSession(
  mode: Mode,
  services: DealingServices,
  previous?: Session,
  isAfresh = false,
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
    create: (save) => sessionFor(mode, save, services),
    previous,
  });
  if (spec.isDealtAhead) ahead?.prepare(mode);
  const isPlayed = session === previous || session.hasMoves.peek();
  if (isPlayed || isAfresh || !spec.opensOnWin) return session;
  return (await keptWinOf(session, services)) ?? session;
}

/** The win that stands for a session's board, if there is one and it can be read. */
async function keptWinOf(fresh: Session, services: DealingServices): Promise<Session | undefined> {
  const { store, dealer, loadResult } = services;
  const { mode } = fresh;
  const id = store.summary.peek().keptWins[specOf(mode).kindOf(mode)]?.id;
  if (id === undefined) return undefined;
  const [result, replay] = await Promise.all([loadResult(id), dealer.loadReplay(id)]).catch(
    () => [],
  );
  if (!result) return undefined;
  const record = replay ?? fresh.save.peek().record;
  const save = {
    id,
    record,
    elapsed: result.time,
    startedOn: result.startedOn,
    retried: result.retried,
  };
  return createMinesSession(mode, save, services, result);
}

/** A session for a game that is about to be played, under the rules that then apply. */
export function sessionFor(mode: Mode, save: Save, services: DealingServices): Session {
  const record = { ...save.record, rules: rulesFor(mode, save, services) };
  const { store } = services;
  const retried = save.retried || isTried(store.summary.peek(), specOf(mode).kindOf(mode));
  // Only a move commits the game to those rules. Its clock is saved under the ones that it had.
  const saveTo: typeof store.save = (address, next) =>
    store.save(address, next.record === record ? { ...next, record: save.record } : next);
  const played = { ...services, store: { ...store, save: saveTo } };
  return createMinesSession(mode, { ...save, record, retried }, played);
}

/**
 * Settings apply until the first move. After that, a game can still become relaxed, since that only
 * gives rewards up. A puzzle follows no setting, and a race is never relaxed.
 */
function rulesFor(mode: Mode, { record, rival }: Save, services: DealingServices): Rules {
  if (record.rules.provenOnly) return record.rules;
  const spec = specOf(mode);
  const { relaxed: wasRelaxed, hidesMines: hid, ...rules } = record.rules;
  const isBegun = record.moves.length > 0;
  const isRace = Boolean(spec.rivalOf ?? rival);
  const relaxed = !isRace && (services.relaxed() || (isBegun && wasRelaxed));
  const hidesMines = spec.log.hidesMines?.(spec.kindOf(mode), services.store.summary.peek()) ?? hid;
  return {
    ...rules,
    ...(spec.isFreePlay && !isBegun && { winByFlags: services.winByFlags() }),
    ...(relaxed && { relaxed }),
    ...(hidesMines && { hidesMines }),
  };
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
