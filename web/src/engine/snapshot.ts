// Python's memory just after a start, kept on the device so that the next start can skip to there.
// It is only ever a short cut: where storage is blocked, full or damaged, there is none.
import { siteUrl } from "./download";
import { integrityOf } from "./integrity";

const CACHE = `sevens-snapshot-${siteUrl("")}`;
const KEY = siteUrl("snapshot");
// This script's name changes with the engine. The memory also records what the browser can do.
const MADE_FOR = encodeURI([location.href, self.name, navigator.userAgent].join());

// Most of the memory is blank, so only the pages in use are kept, after a flag for each page.
const PAGE = 16_384;

function packed(memory: Uint8Array): Blob {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE) }, (_, page) =>
    memory.subarray(page * PAGE, (page + 1) * PAGE),
  ) as Uint8Array<ArrayBuffer>[];
  const inUse = Uint8Array.from(pages, (page) => Number(!isBlank(page)));
  return new Blob([inUse, ...pages.filter((_, page) => inUse[page])]);
}

function isBlank({ buffer, byteOffset, length }: Uint8Array): boolean {
  const words = new Int32Array(buffer, byteOffset, length / 4);
  for (let word = 0; word < words.length; word++) if (words[word]) return false;
  return true;
}

function unpacked(kept: Uint8Array, length: number): Uint8Array {
  const memory = new Uint8Array(length);
  let next = Math.ceil(length / PAGE);
  for (const [page, inUse] of kept.subarray(0, next).entries()) {
    if (inUse) memory.set(kept.subarray(next, next + PAGE), page * PAGE);
    next += inUse * PAGE;
  }
  return memory;
}

export async function readSnapshot(): Promise<Uint8Array | undefined> {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (kept?.headers.get("Made-For") !== MADE_FOR) return undefined;
    const pages = new Uint8Array(await kept.arrayBuffer());
    if ((await integrityOf(pages)) !== kept.headers.get("Integrity")) return undefined;
    return unpacked(pages, Number(kept.headers.get("Memory-Length")));
  } catch {
    return undefined;
  }
}

/** `take` is called at once, before Python can be asked anything. */
export async function keepSnapshot(take: () => Uint8Array): Promise<void> {
  try {
    if (!("caches" in self)) return;
    const memory = take();
    const pages = packed(memory);
    const headers = {
      "Made-For": MADE_FOR,
      "Memory-Length": `${memory.length}`,
      Integrity: await integrityOf(await pages.arrayBuffer()),
    };
    await (await caches.open(CACHE)).put(KEY, new Response(pages, { headers }));
  } catch (error) {
    console.warn(error);
  }
}

export async function dropSnapshot(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {}
}
