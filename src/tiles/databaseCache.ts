import { LARGE_PARTITION, offsetsOf, type Database } from './solver/database';

// The large database can always be built again, so it is kept in the browser's cache, well away
// from the player's data and its backup. Gzip shrinks it, and its checksum catches damage that
// would otherwise make a false proof.

const CACHE = 'surefoot-tiles';
/** Change this with the partition or the layout of its tables. */
const ENTRY = '/tiles-6-6-3-v1';

/** The cached large database. Undefined if it is missing or damaged, or the cache is blocked. */
export async function loadLargeDatabase(): Promise<Database | undefined> {
  try {
    const packed = await caches.match(ENTRY, { cacheName: CACHE });
    const unpacked = new Response(packed?.body?.pipeThrough(new DecompressionStream('gzip')));
    const costs = new Uint8Array(await unpacked.arrayBuffer());
    const isWhole = costs.length === offsetsOf(LARGE_PARTITION).at(-1);
    return isWhole ? { ...LARGE_PARTITION, costs } : undefined;
  } catch {
    return undefined;
  }
}

/** Rejects if the cache is blocked, and then before `build` has cost anything, or if it is full. */
export async function cacheLargeDatabase(build: () => Database): Promise<void> {
  const cache = await caches.open(CACHE);
  const packed = new Blob([build().costs]).stream().pipeThrough(new CompressionStream('gzip'));
  await cache.put(ENTRY, new Response(packed));
}
