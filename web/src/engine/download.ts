// Fetching the engine's files, with progress and with failures put in plain words.
import { integrityOf } from "./integrity";

/** Nothing for this long is a dead connection, however slow the line. */
const STALL_MS = 30_000;
// Kept, because python.ts replaces the global while Pyodide starts.
const realFetch = fetch.bind(globalThis);

export class DownloadError extends Error {}

/** This script is in assets/. */
export const siteUrl = (name: string) => new URL(`../${name}`, location.href).href;

export interface Transfer {
  /** Ready as soon as the headers are, so that WebAssembly compiles while it arrives. */
  response: Promise<Response>;
  /** Rejects unless the whole file came. */
  complete: Promise<void>;
}

export function download(file: Download, onBytes: (count: number) => void = () => {}): Transfer {
  const url = siteUrl(file.name);
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };

  async function count(response: Response): Promise<void> {
    if (!response.ok) throw new DownloadError(`The server answered with error ${response.status}.`);
    const reader = response.clone().body?.getReader();
    let bytes = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      expectMore();
      bytes += part.value.length;
      onBytes(part.value.length);
    }
    if (bytes !== file.bytes) {
      // Or a retry would be given the same bad copy, from the browser's cache.
      await realFetch(url, { cache: "reload", signal: stalled.signal });
      throw new DownloadError("A file arrived damaged.");
    }
  }

  expectMore();
  const response = realFetch(url, { signal: stalled.signal, integrity: integrityOf(url) });
  const complete = response
    .then(count)
    .catch((error) => {
      throw error instanceof DownloadError
        ? error
        : new DownloadError("A download failed. Check the connection.");
    })
    .finally(() => clearTimeout(timer));
  return { response, complete };
}
