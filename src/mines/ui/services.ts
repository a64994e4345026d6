import { checkToday } from '../../platform/today';
import { environment } from '../../ui/useSession';
import type { Dealer } from '../modes/spec';
import { createDealAhead } from '../session/dealAhead';
import type { DealingServices } from '../session/open';
import { askPuzzleWorker, askWorker } from './askWorker';
import { relaxedPlay, winByFlags } from './settings';
import { minesStore } from './store';

function dealerFor(signal?: AbortSignal): Dealer {
  return {
    ask: (job, input) => askWorker(job, input, { signal }),
    askPuzzle: (job, input) => askPuzzleWorker(job, input, { signal }),
    loadReplay: (gameId) => minesStore.loadReplay(gameId),
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    random: environment.random,
  };
}

const ahead = createDealAhead(dealerFor);

/** The browser's own, to hand to a session. `signal` calls off a board that is being made. */
export function services(signal?: AbortSignal): DealingServices {
  return {
    store: minesStore,
    environment,
    today: checkToday,
    dealer: dealerFor(signal),
    ahead,
    winByFlags: () => winByFlags.peek(),
    relaxed: () => relaxedPlay.peek(),
    loadResult: (id) => minesStore.loadResult(id),
  };
}
