// The service worker that keeps a copy of the site. A deployment changes its text, so the browser installs it anew.

declare const self: ServiceWorkerGlobalScope;

/** One host may hold several copies of the site, which share its caches. */
const PREFIX = `minesweeper ${self.registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;
const PAGE = "index.html";
const PATIENCE_MS = 2500;

async function olderCopies(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** Fetches those files that the copy lacks: all of them, or none. */
async function keep(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(files.map((file) => cache.match(file, { ignoreVary: true })));
  const missing = files.filter((_, index) => !kept[index]);
  await cache.addAll(missing.map((file) => new Request(file, { cache: file === PAGE ? "no-cache" : "default" })));
}

/** A first copy holds what the first click needs. One that replaces another must not hold less than that did. */
async function install(): Promise<void> {
  const isFirst = (await olderCopies()).length === 0;
  await keep([PAGE, ...(isFirst ? FIRST_FILES : SITE_FILES)]);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await olderCopies()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's page, once every file that it starts with has arrived: a deployment may be only half there. */
async function wholePage(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 400) throw new Error("The host has no page.");
  const cache = await caches.open(CACHE);
  const named = (await response.clone().text()).match(/(?<=(href|src)=")[\w-]+\.(js|css|wasm)(?=")/g) ?? [];
  await cache.addAll(named.filter((name) => !SITE_FILES.includes(name)));
  return response;
}

/** The page comes from the host while that answers, so a new deployment shows at once. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html, and a browser will not navigate to a response that remembers that.
  const copy = new Response(await kept.blob(), kept);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([wholePage(request).catch(() => copy), late]);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keep(SITE_FILES)));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [self.registration.scope, self.registration.scope + PAGE].includes(origin + pathname);
  if (event.request.method === "GET") event.respondWith(isPage ? page(event.request) : file(event.request));
});

export {};
