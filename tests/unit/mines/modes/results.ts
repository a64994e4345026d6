let count = 0;

/** A finished game: a clean win on Beginner, but for what `changes` says. */
export function result(changes = {}) {
  count++;
  return {
    id: `game-${count}`,
    endedAt: count,
    kind: 'free/9x9/10',
    outcome: 'cleared',
    startedOn: '2026-12-25',
    endedOn: '2026-12-25',
    time: 30_000,
    stars: 0,
    bbbv: 20,
    bbbvCleared: 18,
    actions: 24,
    hints: 0,
    livesLost: 0,
    retried: false,
    ...changes,
  };
}

/** An attempt at the Daily of `date`, by default cleared on that day. */
export const daily = (date, changes = {}) =>
  result({ kind: `daily/${date}`, startedOn: date, endedOn: date, ...changes });

/** A finished puzzle of a kind such as `trail/7`: perfect, but for `changes`. */
export const puzzle = (kind, changes = {}) => result({ kind, stops: 0, ...changes });

/** The Daily puzzle of `date`, by default perfect on that day. */
export const dailyPuzzle = (date, changes = {}) =>
  puzzle(`puzzle/${date}`, { startedOn: date, endedOn: date, ...changes });
