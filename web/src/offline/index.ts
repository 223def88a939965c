// The page's side of the service worker.
import { signal } from "@preact/signals";
import { engineStatus } from "../engine/client";

const UPDATE_CHECK_MS = 60 * 60 * 1000;

/** A newer version is stored in full. The next load runs it, and this page works until then. */
export const updateReady = signal(false);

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
  const greet = () => workers.controller?.postMessage({ version });
  workers.onmessage = ({ data }) => {
    updateReady.value = data.version !== version;
  };
  workers.addEventListener("controllerchange", greet);

  // On a first visit, wait: the service worker then finds the engine in the browser's cache.
  if (!workers.controller) await engineReady();
  const refresh = () => {
    greet();
    // Offline, this fails until a later try. Registering again mends a failed first install.
    workers
      .register("sw.js", { updateViaCache: "none" })
      .then((registration) => registration.update())
      .catch(() => {});
  };
  refresh();
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  setInterval(refresh, UPDATE_CHECK_MS);
}

function engineReady(): Promise<void> {
  return new Promise((resolve) => {
    engineStatus.subscribe(({ state }) => {
      if (state === "ready") resolve();
    });
  });
}
