// The page's side of the service worker.
import { signal } from "@preact/signals";
import { engineStatus } from "../engine/client";
import { language } from "../language/current";
import { linkTo } from "../language/page";
import type { Greeting, Standing } from "./messages";

const UPDATE_CHECK_MS = 60 * 60 * 1000;
/** Leaves the line and the processor to a tap that was waiting for the engine. */
const FIRST_MOVE_MS = 1000;

/** A newer version is stored in full. The next load runs it, and this page works until then. */
export const updateReady = signal(false);
/** The whole program and its extras are on this device. */
export const worksOffline = signal(false);

export function registerOffline(): void {
  let workers: ServiceWorkerContainer | undefined;
  try {
    // Missing on plain HTTP, and throws where site data is blocked. The game still plays online.
    workers = navigator.serviceWorker;
  } catch {}
  if (workers) keepUpToDate(workers).catch(() => {});
}

async function keepUpToDate(workers: ServiceWorkerContainer): Promise<void> {
  const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content;
  const greet = (thorough = false) =>
    workers.controller?.postMessage({
      version,
      thorough,
      language: language.code,
    } satisfies Greeting);
  // A page that the service worker had not stored came from the network, and may be the newer one.
  let isSuperseded = false;
  workers.onmessage = ({ data }: MessageEvent<Standing>) => {
    updateReady.value = isSuperseded && data.version !== version;
    worksOffline.value = data.stored ?? worksOffline.value;
  };
  workers.addEventListener("controllerchange", () => {
    isSuperseded = true;
    greet();
  });

  // On a first visit, wait: the service worker then finds the engine in the browser's cache.
  if (!workers.controller) await engineSettled();
  // Later visits look for damage while there may still be a network to mend it from.
  else void engineSettled().then(() => greet(true));
  const refresh = () => {
    greet();
    // Offline, this fails until a later try. Registering again mends a failed first install.
    workers
      .register(linkTo("sw.js"), { updateViaCache: "none" })
      .then((registration) => registration.update())
      .catch(() => {});
  };
  refresh();
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  setInterval(refresh, UPDATE_CHECK_MS);
}

function engineSettled(): Promise<void> {
  return new Promise((resolve) => {
    engineStatus.subscribe(({ state }) => {
      if (state === "ready") setTimeout(resolve, FIRST_MOVE_MS);
    });
  });
}
