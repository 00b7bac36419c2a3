// The service worker. It keeps one whole release, so a page never meets the files of another.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { contentSecurityPolicy, ISOLATION_HEADERS } from '../src/core/headers.ts';
import { BUILT_IN_PATH } from '../src/storage/built-in.ts';

declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: PrecacheEntry[] };

const POLICY = 'Content-Security-Policy';
const HOST_WAIT_MS = 1000;

/** The host may have allowed a mirror since the worker's script was stored, or may send no policy at all. */
async function workerPolicy({ url }: Request, stored: Response): Promise<string> {
  const asking = fetch(url, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(HOST_WAIT_MS) });
  return (await asking.catch(() => stored)).headers.get(POLICY) ?? contentSecurityPolicy();
}

addPlugins([
  {
    // The page has just fetched the model, so the host need only confirm that copy.
    requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
    // This gives the CPU its threads on a host that cannot send headers.
    async handlerWillRespond({ request, response }) {
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(ISOLATION_HEADERS)) headers.set(name, value);
      if (request.destination === 'worker') headers.set(POLICY, await workerPolicy(request, response));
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

// Not awaited: Firefox waits for every worker to answer, a kernel thread never does, and requests wait for activation.
self.addEventListener('activate', () => void self.clients.claim());

/** Taking over deletes the old release's files, which another tab may need for its run. */
async function takeOverIfAlone(reply: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope) && !url.includes(BUILT_IN_PATH));
  reply.postMessage(ours.length === 1);
  if (ours.length === 1) await self.skipWaiting();
}

self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
