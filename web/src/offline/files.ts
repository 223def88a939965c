// The service worker's store. A file is checked against its hash on the way in and on the way out.

import { filesCache } from "../engine/files-cache";
import { integrityOf } from "../engine/integrity";

declare const self: ServiceWorkerGlobalScope;

export const { scope } = self.registration;
export const urlOf = (name: string) => new URL(name, scope).href;
const cacheName = filesCache(scope);
export const isPage = (file: SiteFile) => file.name.endsWith("index.html");

/** Versions share the store, so a name that stays the same is kept under its version. */
function keyOf(file: SiteFile): string {
  const keepsItsName = isPage(file) || RELEASE.shell.includes(file);
  return urlOf(keepsItsName ? `${file.name}?version=${RELEASE.version}` : file.name);
}

export function storedAt(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
}

export async function forget(url: string): Promise<void> {
  await (await caches.open(cacheName)).delete(url, { ignoreVary: true });
}

const hashOf = async (response: Response) => integrityOf(await response.clone().arrayBuffer());

export async function intactCopy(file: SiteFile): Promise<Response | undefined> {
  const copy = await storedAt(keyOf(file));
  if (!copy) return undefined;
  const expected = isPage(file) ? copy.headers.get("Integrity") : file.integrity;
  if ((await hashOf(copy).catch(() => "")) === expected) return copy;
  await forget(keyOf(file));
  return undefined;
}

/** The response as it should be stored, if it is this file. */
export async function accepted(file: SiteFile, response: Response): Promise<Response | undefined> {
  if (response.status !== 200) return undefined;
  const integrity = await hashOf(response);
  if (!isPage(file)) return integrity === file.integrity ? response : undefined;
  // Some hosts add to a page. So a whole one of this version will do, and keeps its own hash.
  const text = await response.clone().text();
  if (!text.includes(RELEASE.version) || !text.includes("</html>")) return undefined;
  // A new response also sheds any redirect, which a navigation would refuse.
  const page = new Response(await response.blob(), response);
  page.headers.set("Integrity", integrity);
  return page;
}

export async function fetchIntact(file: SiteFile): Promise<Response> {
  // The browser's own cache may hold a wrong answer from earlier.
  for (const cache of ["default", "reload"] as const) {
    const response = await accepted(file, await fetch(urlOf(file.name), { cache }));
    if (response) return response;
  }
  throw new Error(`${file.name} is missing or damaged on the server.`);
}

export async function keep(file: SiteFile, response: Response): Promise<void> {
  await (await caches.open(cacheName)).put(keyOf(file), response);
}

/** Fetches the file unless it is stored. If `thorough`, the stored copy is read to make sure. */
export async function store(file: SiteFile, thorough: boolean): Promise<void> {
  const copy = await (thorough ? intactCopy(file) : storedAt(keyOf(file)));
  if (!copy) await keep(file, await fetchIntact(file));
}

export async function storedUrls(): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

export async function dropAllBut(files: SiteFile[], mayDrop: () => Promise<boolean>) {
  const stored = await storedUrls();
  if (!(await mayDrop())) return;
  const ours = new Set(files.map(keyOf));
  await Promise.all(stored.filter((url) => !ours.has(url)).map(forget));
}
