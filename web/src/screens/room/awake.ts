/** Keeps the screen on, since a phone that sleeps while others play is shown as away. */

/** Returns a function that lets it sleep again. Browsers offer this on https and localhost only. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = () => void lock?.then((held) => held?.release?.());
  // The browser lets go whenever the page is hidden, and may refuse, as on a low battery.
  const request = () => {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request?.("screen").catch(() => null);
  };
  document.addEventListener("visibilitychange", request);
  request();
  return () => {
    document.removeEventListener("visibilitychange", request);
    release();
  };
}
