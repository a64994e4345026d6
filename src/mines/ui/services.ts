import { checkToday } from '../../platform/today';
import { environment } from '../../ui/useSession';
import type { Dealer } from '../modes/spec';
import type { DealingServices } from '../session/open';
import { askWorker } from './askWorker';
import { winByFlags } from './settings';
import { minesStore } from './store';

/** The browser's own, to hand to a session. `signal` calls off a board that is being made. */
export function services(signal?: AbortSignal): DealingServices {
  const dealer: Dealer = {
    ask: (job, input) => askWorker(job, input, { signal }),
    loadReplay: (gameId) => minesStore.loadReplay(gameId),
    newSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    random: environment.random,
  };
  return {
    store: minesStore,
    environment,
    today: checkToday,
    dealer,
    winByFlags: () => winByFlags.peek(),
  };
}
