// Python's memory just after a start, kept on the device so that the next start can skip to there.
// It is only ever a short cut: where storage is blocked, full or damaged, there is none.
import { siteUrl } from "./download";
import { integrityOf } from "./integrity";

const CACHE = `sevens-snapshot-${siteUrl("")}`;
const KEY = siteUrl("snapshot");
// This script's name changes with the engine. The memory also records what the browser can do.
const MADE_FOR = encodeURI([location.href, self.name, navigator.userAgent].join());

export async function readSnapshot(): Promise<Uint8Array | undefined> {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (kept?.headers.get("Made-For") !== MADE_FOR) return undefined;
    const memory = new Uint8Array(await kept.arrayBuffer());
    return (await integrityOf(memory)) === kept.headers.get("Integrity") ? memory : undefined;
  } catch {
    return undefined;
  }
}

/** `take` is called at once, before Python can be asked anything. */
export async function keepSnapshot(take: () => Uint8Array): Promise<void> {
  try {
    if (!("caches" in self)) return;
    const memory = take() as Uint8Array<ArrayBuffer>;
    const headers = { "Made-For": MADE_FOR, Integrity: await integrityOf(memory) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory, { headers }));
  } catch (error) {
    console.warn(error);
  }
}

export async function dropSnapshot(): Promise<void> {
  try {
    await caches.delete(CACHE);
  } catch {}
}
