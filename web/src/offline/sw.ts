// The service worker. Everything but the shell is addressed by its content, so two versions can
// share one cache without mixing: a new worker takes over as soon as it has all of its files, and
// a page from before goes on finding its own.
import * as files from "./files";
import type { Greeting, Standing } from "./messages";

declare const self: ServiceWorkerGlobalScope;

const { scope, urlOf } = files;
const { version, shell, program, extras, languages, pages, courses } = RELEASE;
const afterTheProgram = [...(pages.en ?? []), ...courseIn("en"), ...extras];
const forEveryone = [...shell, ...program, ...afterTheProgram];
const everything = [...forEveryone, ...Object.keys(languages).flatMap(filesOfLanguage)];
const HASHED_FOLDERS = [
  "assets/",
  "engine/",
  "tables/",
  "puzzles/",
  "classroom/",
  "scorekeeper/",
  "course/",
  "languages/",
].map(urlOf);
const SECOND_ASKING_MS = 1000;

function courseIn(code: string): SiteFile[] {
  const lessons = courses[code];
  return lessons ? [lessons] : [];
}

/** The words, pages and lessons of a language other than English. */
function filesOfLanguage(code: string): SiteFile[] {
  const words = languages[code];
  return words ? [words, ...(pages[code] ?? []), ...courseIn(code)] : [];
}

function fileAt(url: string): SiteFile | undefined {
  const path = url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (
    everything.find(({ name }) => urlOf(name) === url) ??
    everything.find(({ name }) => urlOf(name) === path)
  );
}

async function serve(file: SiteFile, event: FetchEvent): Promise<Response> {
  const copy = await files.intactCopy(file).catch(() => undefined);
  if (copy) return copy;
  // Code must be whole before it runs. The rest can stream: the engine checks what it fetches.
  const isCode = /\.(js|css|json)$/.test(file.name);
  const response = await (isCode ? files.fetchIntact(file) : fetch(event.request));
  const keeping = files.accepted(file, response.clone()).then((it) => it && files.keep(file, it));
  event.waitUntil(keeping.catch(() => {}));
  return response;
}

/** Offline, a page in a language that was never used here gives way to the English one. */
async function servePage(file: SiteFile, event: FetchEvent): Promise<Response> {
  try {
    return await serve(file, event);
  } catch (error) {
    const [code = "", ...rest] = file.name.split("/").slice(0, -1);
    if (!languages[code]) throw error;
    return Response.redirect(urlOf(rest.map((slug) => `${slug}/`).join("")));
  }
}

/** Only the tab that asks knows this file's hash, and it reloads a copy that fails. */
async function serveOtherVersion(request: Request): Promise<Response> {
  if (request.cache === "reload") await files.forget(request.url);
  return (await files.storedAt(request.url)) ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET") return;
  const file = fileAt(url);
  if (file) {
    event.respondWith(files.isPage(file) ? servePage(file, event) : serve(file, event));
  } else if (HASHED_FOLDERS.some((folder) => url.startsWith(folder))) {
    event.respondWith(serveOtherVersion(event.request));
  }
});

/** One at a time, to leave the line free for a file that a player is waiting for. */
async function storeInTurn(wanted: SiteFile[], thorough: boolean): Promise<void> {
  for (const file of wanted) await files.store(file, thorough);
}

/** A device that has a language must have it in the new version too, before it is next offline. */
async function updateLanguages(): Promise<void> {
  const stored = await files.storedUrls();
  for (const code of Object.keys(languages)) {
    const isUsed = stored.some((url) => url.startsWith(urlOf(`languages/${code}-`)));
    if (isUsed) await storeInTurn(filesOfLanguage(code), true);
  }
}

/** Asks twice: in Chromium, a request that reaches the old worker as it stops revives it. */
function takeOver(): void {
  self.skipWaiting();
  setTimeout(() => self.skipWaiting(), SECOND_ASKING_MS);
}

self.addEventListener("install", (event) => {
  // A first visit works offline before the extras are in. An update must not lose them.
  const inTurn = storeInTurn(self.registration.active ? afterTheProgram : [], true);
  const atOnce = [...shell, ...program].map((file) => files.store(file, true));
  event.waitUntil(Promise.all([...atOnce, inTurn, updateLanguages()]).then(takeOver));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Any other page that is open, or version on its way, may need files that are not ours. */
async function isAlone(page: Client): Promise<boolean> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const others = pages.some(({ id, url }) => id !== page.id && url.startsWith(scope));
  return !others && !self.registration.installing && !self.registration.waiting;
}

let filling = Promise.resolve();

// Each page says which version it is, when it loads and whenever it is back in view or online.
self.addEventListener("message", (event) => {
  const page = event.source;
  const greeting = event.data as Greeting;
  if (!(page instanceof Client)) return;
  const reply = (stored?: boolean) => page.postMessage({ version, stored } satisfies Standing);
  reply();
  const spoken = filesOfLanguage(greeting.language ?? "");
  filling = filling
    .then(() => storeInTurn([...spoken, ...forEveryone], greeting.thorough === true))
    .then(
      () => reply(true),
      () => reply(false),
    );
  event.waitUntil(filling);
  if (greeting.version === version) {
    event.waitUntil(files.dropAllBut(everything, () => isAlone(page)));
  }
});
