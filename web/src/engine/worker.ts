// The worker that runs the engine: it passes questions to `sevens.worker.handle`.
import { DamageError, DownloadError, download } from "./download";
import type { Answer, EngineStatus, Failure, Question, Report } from "./messages";
import { startPython } from "./python";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot";

interface Engine {
  handle(route: string, args: string): string;
  provide(name: string, data: Uint8Array): void;
}

// Each step is a repaint, which takes time from compiling the engine.
const PROGRESS_STEPS = 20;

const report = (message: Report) => postMessage(message);
const reportStatus = (status: EngineStatus<Failure>) => report({ status });
const arrivingExtras = new Map<string, Promise<void>>();
let restoring = false;

async function start(): Promise<Engine> {
  const snapshot = readSnapshot().then((memory) => {
    restoring = memory !== undefined;
    return memory;
  });
  let shown = 0;
  const python = await startPython(snapshot, (fraction) => {
    if (Math.floor(fraction * PROGRESS_STEPS) === shown) return;
    shown = Math.floor(fraction * PROGRESS_STEPS);
    reportStatus({ state: "loading", fraction });
  });
  if (restoring) {
    // Games use SystemRandom, which has no state. This is for any use of the shared generator.
    python.runPython("import random; random.seed()");
  } else {
    // The table and its review need these. Loaded now, they are in the snapshot for every later visit.
    python.runPython("import sevens.worker.table, sevens.worker.analysis");
    void keepSnapshot(() => python.makeMemorySnapshot());
  }
  const engine = python.pyimport("sevens.worker");
  const toBytes = python.runPython("lambda array: array.to_bytes()");
  return {
    handle: engine.handle,
    provide: (name, data) => engine.provide(name, toBytes(data)),
  };
}

async function fetchExtra(engine: Engine, name: string): Promise<void> {
  const file = ENGINE_FILES.extras[name];
  if (!file) throw new Error(`The site has no ${name}.`);
  const content = await download(file).content.catch((error) => {
    if (error instanceof DamageError) return download(file).content;
    throw error;
  });
  engine.provide(name, content);
}

/** Calls that need the same file share one download. */
function provideExtra(engine: Engine, name: string): Promise<void> {
  const arriving =
    arrivingExtras.get(name) ?? fetchExtra(engine, name).finally(() => arrivingExtras.delete(name));
  arrivingExtras.set(name, arriving);
  return arriving;
}

async function answer(engine: Engine, { route, args }: Question): Promise<Answer> {
  const provided = new Set<string>();
  for (;;) {
    const reply: Answer | { needs: string } = JSON.parse(engine.handle(route, args));
    if (!("needs" in reply)) return reply;
    if (provided.has(reply.needs)) throw new Error(`The engine did not keep ${reply.needs}.`);
    try {
      await provideExtra(engine, reply.needs);
    } catch (error) {
      if (error instanceof DownloadError) return { unfetched: error.failure, file: reply.needs };
      throw error;
    }
    provided.add(reply.needs);
  }
}

async function explain(error: unknown): Promise<Answer> {
  // After a fatal error, such as running out of memory, only a new Python will do.
  if (error instanceof Error && "pyodide_fatal_error" in error) {
    await dropSnapshot();
    reportStatus({ state: "failed", reason: "crash" });
  }
  return { fault: String(error) };
}

// A failed download also rejects promises inside Pyodide. It is reported once, below.
self.onunhandledrejection = (event) => event.preventDefault();

start().then(
  (engine) => {
    self.onunhandledrejection = null;
    self.onmessage = async ({ data }: MessageEvent<Question>) =>
      report({
        id: data.id,
        answer: await answer(engine, data).catch(explain),
      });
    reportStatus({ state: "ready" });
  },
  async (error) => {
    console.warn(error);
    const blameSnapshot = restoring && !(error instanceof DownloadError);
    if (blameSnapshot) await dropSnapshot();
    const reason = error instanceof DownloadError ? error.failure : "start";
    const mended = blameSnapshot || error instanceof DamageError;
    report({ status: { state: "failed", reason }, mended });
  },
);
