// The service worker. It keeps one whole release, so a page never meets the files of another.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { ISOLATION_HEADERS } from '../src/core/isolation.ts';
import { BUILT_IN_PATH } from '../src/storage/built-in.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: PrecacheEntry[] };

addPlugins([
  {
    // The page has just fetched the model, so the host need only confirm that copy.
    requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
    // This gives the CPU its threads on a host that cannot send headers.
    async handlerWillRespond({ response }) {
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
      return new Response(response.body, { status: response.status, headers });
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// Reached only by what the release lacks. A model's optional files must be absent offline too, and not unreachable.
self.addEventListener('fetch', (event) => {
  if (event.request.url.startsWith(self.registration.scope + BUILT_IN_PATH)) {
    event.respondWith(new Response(null, { status: 404 }));
  }
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

/** Taking over deletes the old release's files, which another tab may need for its run. */
async function takeOverIfAlone(reply: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope) && !url.includes(BUILT_IN_PATH));
  reply.postMessage(ours.length === 1);
  if (ours.length === 1) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
