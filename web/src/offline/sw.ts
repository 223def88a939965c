// The service worker. Everything but the shell is addressed by its content, so two versions can
// share one cache without mixing: a new worker takes over as soon as it has all of its files, and
// a page from before goes on finding its own.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { integrityOf } from "../engine/integrity";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const cacheName = `sevens-files-${scope}`;
const urlOf = (name: string) => new URL(name, scope).href;
const isHtml = (response: Response) => response.headers.get("Content-Type")?.includes("text/html");
// Some hosts, and Wi-Fi sign-in pages, answer 200 with a page of their own for any file.
const isFile = (response: Response) => response.status === 200 && !isHtml(response);

// Halfway through an upload, a host may still have the index.html of another version.
addPlugins([
  {
    cacheWillUpdate: async ({ response }) => {
      const ours = isHtml(response)
        ? (await response.clone().text()).includes(RELEASE.version)
        : response.ok;
      return ours ? response : null;
    },
  },
]);
precacheAndRoute(
  RELEASE.shell.map((url) => ({ url, revision: RELEASE.version })),
  { ignoreURLParametersMatching: [/.*/] },
);

registerRoute(
  ({ url }) => ["assets/", "engine/", "tables/"].some((name) => url.href.startsWith(urlOf(name))),
  new CacheFirst({
    cacheName,
    matchOptions: { ignoreVary: true },
    plugins: [{ cacheWillUpdate: async ({ response }) => (isFile(response) ? response : null) }],
  }),
);

async function store(name: string): Promise<void> {
  const cache = await caches.open(cacheName);
  const url = urlOf(name);
  if (await cache.match(url, { ignoreVary: true })) return;
  const integrity = integrityOf(url);
  let response = await fetch(url, { integrity }).catch(() => undefined);
  // The browser's cache may hold a wrong answer from earlier.
  if (!response || !isFile(response)) response = await fetch(url, { integrity, cache: "reload" });
  if (!isFile(response)) throw new Error(`${name} is not on the server.`);
  await cache.put(url, response);
}

/** One at a time, to leave the line free for a table that a player is waiting for. */
async function storeInTurn(names: string[]): Promise<void> {
  for (const name of names) await store(name);
}

/** `current` is a page of this version. Any other that is open may still need its own files. */
async function dropOtherVersions(current: Client): Promise<void> {
  const cache = await caches.open(cacheName);
  const stored = await cache.keys();
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const others = pages.some(({ id, url }) => id !== current.id && url.startsWith(scope));
  if (others || self.registration.installing || self.registration.waiting) return;
  const ours = new Set([...RELEASE.program, ...RELEASE.tables].map(urlOf));
  await Promise.all(stored.filter(({ url }) => !ours.has(url)).map((old) => cache.delete(old)));
}

self.addEventListener("install", (event) => {
  // A first visit works offline before the tables are in. An update must not lose them.
  const tables = self.registration.active ? RELEASE.tables : [];
  event.waitUntil(Promise.all([...RELEASE.program.map(store), storeInTurn(tables)]));
  self.skipWaiting();
});
clientsClaim();

let filling: Promise<void> | undefined;

// Each page says which version it is, when it loads and whenever it is back in view or online.
self.addEventListener("message", (event) => {
  event.source?.postMessage({ version: RELEASE.version });
  filling ??= storeInTurn([...RELEASE.program, ...RELEASE.tables])
    .catch(() => {})
    .finally(() => {
      filling = undefined;
    });
  event.waitUntil(filling);
  if (event.data.version === RELEASE.version && event.source instanceof Client) {
    event.waitUntil(dropOtherVersions(event.source));
  }
});
