// Keeps the app for use offline. A new version takes over at once, so that a reload brings it, and the files of earlier
// versions stay for the tabs that still run them.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const { scope } = self.registration;
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => {
  void self.skipWaiting();
  void precache.install(event);
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Undefined unless the file is ours: the rest of the folder may be someone else's. */
function cacheKeyOf(address: string): string | undefined {
  const file = address.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  // An asset's name holds its digest, so that of any version is its own key.
  return file.startsWith(`${scope}assets/`) ? file : precache.getCacheKeyForURL(file);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const key = request.method === 'GET' && cacheKeyOf(request.url);
  if (!key) return;
  const cached = caches.match(key, { cacheName: precache.strategy.cacheName, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});

/** A tab that has opened sends the address of its script. If it is of this version, and alone, the older files go. */
async function dropOldFiles(event: ExtendableMessageEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
  const isLatest = precache.getCacheKeyForURL(String(event.data)) && !self.registration.installing;
  if (isAlone && isLatest) await precache.activate(event);
}

self.addEventListener('message', (event) => event.waitUntil(dropOldFiles(event)));
