// What the page and the engine's worker say to each other.

/** The worker has no catalogue, so the page puts these into words. A number is an HTTP status. */
export type Failure = "connection" | "damage" | "start" | "crash" | number;

export type EngineStatus<Reason = string> =
  /** `fraction` is the share of the engine's bytes that have arrived. At 1, Python is starting. */
  { state: "loading"; fraction: number } | { state: "ready" } | { state: "failed"; reason: Reason };

export interface Question {
  id: number;
  route: string;
  /** JSON */
  args: string;
}

/**
 * An `error` is fit to show to a player. A `fault` is a bug, with its traceback.
 * `unfetched` is why the `file` that the answer needs did not come.
 */
export type Answer =
  { ok: unknown } | { error: string } | { fault: string } | { unfetched: Failure; file: string };

/** With `mended`, the cause of a failure has been removed, and a new worker should do better. */
export type Report =
  { status: EngineStatus<Failure>; mended?: boolean } | { id: number; answer: Answer };

/** A name for the worker, which cannot tell an iPad from a Mac, and must know before it loads. */
export const WITHOUT_WASM_GC = "without wasm-gc";
