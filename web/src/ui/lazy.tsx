import type { ComponentChild } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { _ } from "../language/words";

interface LazyProps<Module> {
  load: () => Promise<Module>;
  children: (loaded: Module) => ComponentChild;
}

/** A screen whose script is fetched when it is first wanted. */
export function Lazy<Module extends object>({ load, children }: LazyProps<Module>) {
  const [loaded, setLoaded] = useState<Module | "failed" | null>(null);
  // The fetch starts at once. The screen waits for the shell's effects, which would take its focus.
  const loading = useMemo(() => load().catch(() => "failed" as const), []);
  useEffect(() => void loading.then(setLoaded), []);
  if (loaded && loaded !== "failed") return <>{children(loaded)}</>;
  return (
    <p class="page" role="status">
      {loaded ? _("This could not be loaded. Check the connection and reload.") : _("Opening…")}
    </p>
  );
}
