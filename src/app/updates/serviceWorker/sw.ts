// The service worker. Workbox's would do the same job, in ten times the bytes.

export {};

declare const self: ServiceWorkerGlobalScope & {
  /** Filled in by the build. A file with a hash in its name has no revision. */
  readonly __WB_MANIFEST: readonly { url: string; revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;

// The page names every hashed file, directly or not, so the revisions stand for the whole version.
const CACHE_PREFIX = `${scope} `;
const CACHE = CACHE_PREFIX + FILES.map(({ revision }) => revision).join('');

/** Some hosts redirect `index.html` to its folder, and a redirected reply cannot open a page. */
const tidy = (url: string): string => url.replace(/[?#].*/, '').replace(/index\.html$/, '');

async function download(): Promise<void> {
  const requests = FILES.map(
    ({ url, revision }) =>
      new Request(tidy(scope + url), { cache: revision ? 'no-cache' : 'default' }),
  );
  // This stores every file or none, so a broken download leaves the old version in charge.
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  // The names come oldest first. A later one belongs to a version that is on its way.
  const names = await caches.keys();
  for (const name of names.slice(0, names.indexOf(CACHE))) {
    if (name.startsWith(CACHE_PREFIX)) await caches.delete(name);
  }
  // Without this, the first visit could not load the rest of its code offline.
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const cached = await caches
    .match(tidy(request.url), { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  return cached ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(download()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
// An update waits until a page says that its player has accepted it.
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});
