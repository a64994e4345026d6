import { computed } from '@preact/signals';
import { whenIdle } from '../../../platform/whenIdle';
import { judgedResult } from '../../modes/finish';
import { logSpecOf } from '../../modes/mode';
import { awaitsFindings, type Result } from '../../modes/records';
import { askWorker } from '../askWorker';
import { minesStore } from '../store';

/** By then the first screen is up, and a win that is on show has been judged by its result sheet. */
const DELAY_MS = 2000;
const WINS_PER_IDLE = 10;
/** Each write has any statistics on show read the log again. */
const WINS_PER_WRITE = 250;

/** Gives wins from older versions and from backups their findings, and so their seals. */
export function judgeStoredWins(): void {
  const unjudged = computed(() => minesStore.summary.value.counts.unjudged);
  /** Wins that came without their moves. They are looked at once in a visit. */
  let unjudgeable = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = Promise.resolve();

  async function judgeAnyNew(): Promise<void> {
    if (unjudged.peek() > unjudgeable) unjudgeable = await judgeAll();
  }

  unjudged.subscribe(() => {
    clearTimeout(timer);
    // After a failure the wins still wait, for the next change or the next visit.
    timer = setTimeout(() => void (latest = latest.then(judgeAnyNew).catch(() => {})), DELAY_MS);
  });
}

/** Gives how many it had to leave. */
async function judgeAll(): Promise<number> {
  const wins = (await minesStore.loadResults()).filter(awaitsFindings).reverse();
  const isShownAtHome = ({ kind }: Result): number => Number(logSpecOf(kind).keepsSeal ?? false);
  wins.sort((one, other) => isShownAtHome(other) - isShownAtHome(one));
  const judged: Result[] = [];
  let left = 0;
  for (const [index, win] of wins.entries()) {
    if (index % WINS_PER_IDLE === 0) await new Promise<void>(whenIdle);
    const record = await minesStore.loadReplay(win.id);
    if (record) judged.push(judgedResult(win, record, await askWorker('luck', record)));
    else left++;
    if (judged.length === WINS_PER_WRITE) await minesStore.addFindings(judged.splice(0));
  }
  await minesStore.addFindings(judged);
  return left;
}
