export interface OfflinePlan {
  /** The addresses of public pages. No other page is ever kept. */
  pages: string[];
  /** Path prefixes of files that never change and that a visitor may need. */
  files: string[];
  /** Kept from the start, visited or not. */
  always: string[];
}

interface WorkerEvent extends Event {
  request: Request;
  data: string[];
  preloadResponse?: Promise<Response | undefined>;
  waitUntil(work: Promise<unknown>): void;
  respondWith(reply: Promise<Response>): void;
}

interface WorkerScope {
  location: { origin: string };
  registration: { navigationPreload?: { enable(): Promise<void> } };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

/** `/sw.js` is this function's text, so it may use nothing from outside itself. */
export function serviceWorker(worker: WorkerScope, plan: OfflinePlan): void {
  const MOST_FILES = 400;
  const pageAt = (url: URL): string => url.pathname.replace(/(?<=.)\/$/, '');
  const isPage = (url: URL): boolean => plan.pages.includes(pageAt(url));
  const isFile = (url: URL): boolean =>
    !url.search &&
    !/\.(mp4|m4v|mov|webm)$/.test(url.pathname) &&
    plan.files.some((prefix) => url.pathname.startsWith(prefix));

  async function keep(store: 'pages' | 'files', address: string, reply: Response): Promise<void> {
    const isHtml = reply.headers.get('content-type')?.startsWith('text/html');
    // Some hosts answer a missing file with a page.
    if (reply.status !== 200 || isHtml !== (store === 'pages')) return;
    const cache = await caches.open(store);
    // A reply that followed a redirect may not answer a navigation, but a copy of it may.
    await cache.put(address, new Response(reply.body, reply));
    for (const oldest of (await cache.keys()).slice(0, -MOST_FILES)) await cache.delete(oldest);
  }

  const kept = (store: string, address: string) => caches.match(address, { cacheName: store, ignoreVary: true });

  async function fetchAndKeep(address: string): Promise<void> {
    const url = new URL(address, worker.location.origin);
    if (url.origin !== worker.location.origin) return;
    if (isPage(url)) await keep('pages', pageAt(url), await fetch(pageAt(url), { cache: 'no-cache' }));
    else if (isFile(url) && !(await kept('files', url.href))) await keep('files', url.href, await fetch(url));
  }

  /** The network always comes first, so a page is never stale while there is one. */
  async function page(event: WorkerEvent, url: URL): Promise<Response> {
    try {
      const reply = (await event.preloadResponse) ?? (await fetch(event.request));
      if (isPage(url)) event.waitUntil(keep('pages', pageAt(url), reply.clone()));
      return reply;
    } catch {
      const offline = /^\/es(\/|$)/.test(url.pathname) ? '/es/offline' : '/offline';
      return (await kept('pages', pageAt(url))) ?? (await kept('pages', offline)) ?? Response.error();
    }
  }

  async function file(event: WorkerEvent, url: URL): Promise<Response> {
    const copy = await kept('files', url.href);
    if (copy) return copy;
    const reply = await fetch(event.request);
    event.waitUntil(keep('files', url.href, reply.clone()));
    return reply;
  }

  async function forgetWithdrawnPages(): Promise<void> {
    const cache = await caches.open('pages');
    for (const request of await cache.keys()) if (!isPage(new URL(request.url))) await cache.delete(request);
  }

  const keepAll = (addresses: string[]) => Promise.allSettled(addresses.map(fetchAndKeep));
  worker.addEventListener('install', (event) => event.waitUntil(keepAll(plan.always).then(() => worker.skipWaiting())));
  worker.addEventListener('activate', (event) =>
    event.waitUntil(
      Promise.all([worker.registration.navigationPreload?.enable(), worker.clients.claim(), forgetWithdrawnPages()]),
    ),
  );
  worker.addEventListener('message', (event) => event.waitUntil(keepAll(event.data)));
  worker.addEventListener('fetch', (event) => {
    const url = new URL(event.request.url);
    if (event.request.method !== 'GET' || url.origin !== worker.location.origin) return;
    // Every navigation is answered here, or its preload would be a second request: a link in a mail works only once.
    if (event.request.mode === 'navigate') event.respondWith(page(event, url));
    else if (isFile(url)) event.respondWith(file(event, url));
  });
}
