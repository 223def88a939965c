// Fetching the engine's files, with progress and with the cause of any failure.
import { filesCache } from "./files-cache";
import { integrityOf } from "./integrity";
import type { Failure } from "./messages";

/** Nothing for this long is a dead connection, however slow the line. */
const STALL_MS = 30_000;
// Kept, because python.ts replaces the global while Pyodide starts.
const realFetch = fetch.bind(globalThis);

export class DownloadError extends Error {
  constructor(readonly failure: Failure) {
    super(`download: ${failure}`);
  }
}
/** The browser's cache has been given a new copy, so a second try may work. */
export class DamageError extends DownloadError {}

/** This script is in assets/. */
export const siteUrl = (name: string) => new URL(`../${name}`, location.href).href;

export interface Transfer {
  /** Ready as soon as the headers are, so that WebAssembly compiles while it arrives. */
  response: Promise<Response>;
  /** Rejects unless the whole file came, unchanged. */
  content: Promise<Uint8Array>;
}

/** The service worker's store. Reading it here spares a second pass over the largest files. */
const store = async () => caches.open(filesCache(siteUrl("")));

/** `onBytes` hears only of what comes over the network. */
export function download(file: SiteFile, onBytes: (count: number) => void = () => {}): Transfer {
  const url = siteUrl(file.name);
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };

  async function read(response: Response, onPart: (part: Uint8Array) => void): Promise<void> {
    if (!response.ok) throw new DownloadError(response.status);
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      expectMore();
      onPart(part.value);
    }
  }

  async function receive(response: Response): Promise<Uint8Array<ArrayBuffer>> {
    const content = new Uint8Array(file.bytes);
    let bytes = 0;
    await read(response, (part) => {
      if (bytes + part.length <= file.bytes) content.set(part, bytes);
      bytes += part.length;
      onBytes(part.length);
    });
    return bytes === file.bytes ? content : new Uint8Array();
  }

  async function check(response: Response): Promise<Uint8Array> {
    const copy = response.clone();
    const isStored = response === (await stored);
    const content = isStored ? new Uint8Array(await copy.arrayBuffer()) : await receive(copy);
    // Plain HTTP has no `crypto.subtle`, so there the length has to do.
    const whole = content.length === file.bytes;
    if (whole && (!crypto.subtle || (await integrityOf(content)) === file.integrity))
      return content;
    if (isStored) await (await store()).delete(url, { ignoreVary: true });
    await read(await realFetch(url, { cache: "reload", signal: stalled.signal }), () => {});
    throw new DamageError("damage");
  }

  expectMore();
  const stored = store()
    .then((files) => files.match(url, { ignoreVary: true }))
    .catch(() => undefined);
  const response = stored.then((copy) => copy ?? realFetch(url, { signal: stalled.signal }));
  const content = response
    .then(check)
    .catch((error) => {
      throw error instanceof DownloadError ? error : new DownloadError("connection");
    })
    .finally(() => clearTimeout(timer));
  return { response, content };
}

/** `import` takes no hash, and does not say why it failed. A download of the same file does. */
export function importScript(file: SiteFile) {
  return import(siteUrl(file.name)).catch(async () => {
    await download(file).content;
    throw new DownloadError("connection");
  });
}
