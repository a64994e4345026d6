import { clientsClaim } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute, setCatchHandler } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

const precache = new PrecacheController({
  // Under Workbox's own name, an app at the root of the origin would clean this up as its own.
  cacheName: `Surefoot at ${scope}`,
  // The browser's cache may hold the wrong file that a lagging host sent, marked as good for a year.
  plugins: [
    {
      requestWillFetch: ({ request }) =>
        Promise.resolve(new Request(request, { cache: 'no-cache' })),
    },
  ],
});

// Each file comes with its hash, so a version is installed as it was built or not at all.
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));
// With the cache gone and the host on another version, no hash fits. The host's files still run.
setCatchHandler(({ request }) => fetch(request));
// Without this, the first visit could not load the rest of its code offline.
clientsClaim();

/** Version 1.0.0 named its caches by the scope, a space and the revisions. */
async function deleteOldCaches(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Any app on the origin can empty the cache. Workbox puts a file back when it is asked for it. */
function refill(event: ExtendableEvent): Promise<unknown> {
  const files = Array.from(precache.getURLsToCacheKeys(), ([request, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    return precache.strategy.handle({ event, request, params });
  });
  return Promise.allSettled(files);
}

self.addEventListener('activate', (event) => event.waitUntil(deleteOldCaches()));
self.addEventListener('message', (event) => {
  const { type } = (event.data ?? {}) as { type?: string };
  // An update waits until a page says that its player has accepted it.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'REFILL') event.waitUntil(refill(event));
});
