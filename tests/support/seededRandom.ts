import { mulberry32 } from '../../src/lib/random';

/** Runs in the page. */
function replaceRandom(mulberry32, seed) {
  // Axe works in a blank page, which may not read cookies.
  if (location.protocol === 'about:') return;

  // Each page has numbers of its own. Otherwise a board that a reload had lost, or that another tab
  // had not taken up, would be dealt again, and look as if it had been kept. The app has no cookies.
  let pageNumber;
  function newSequence() {
    pageNumber ??= Number(/seededPages=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `seededPages=${pageNumber}; path=/; max-age=31536000`;
    return mulberry32(seed * 1000 + pageNumber);
  }

  // Sounds and confetti draw at moments that vary, so each caller has a sequence to itself. Asking
  // who calls is slow, so the answer holds until the running code ends.
  const sequences = new Map();
  let current = null;
  Math.random = () => {
    if (!current) {
      const caller = new Error().stack.split('\n')[2];
      if (!sequences.has(caller)) sequences.set(caller, newSequence());
      current = sequences.get(caller);
      queueMicrotask(() => (current = null));
    }
    return current();
  };

  // One word is the seed of a board. Ids are longer, and stay random so that they stay unique.
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  let boardSeeds;
  crypto.getRandomValues = (words) => {
    if (words.length !== 1) return getRandomValues(words);
    boardSeeds ??= newSequence();
    return words.fill(boardSeeds() * 2 ** 32);
  };
}

/** Has the pages of a context deal the same boards, shuffles and drills in every run. */
export const seedRandom = (context, seed) =>
  context.addInitScript(`(${replaceRandom})(${mulberry32}, ${seed})`);
