import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { _ } from "../language/words";

interface LazyProps<Module> {
  load: () => Promise<Module>;
  children: (loaded: Module) => ComponentChild;
}

/** A screen whose script is fetched when it is first wanted. */
export function Lazy<Module extends object>({ load, children }: LazyProps<Module>) {
  const [loaded, setLoaded] = useState<Module | "failed" | null>(null);
  useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  if (loaded && loaded !== "failed") return <>{children(loaded)}</>;
  return (
    <p class="page" role="status">
      {loaded ? _("This could not be loaded. Check the connection and reload.") : _("Opening…")}
    </p>
  );
}
