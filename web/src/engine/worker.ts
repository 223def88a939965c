// The worker that runs the engine: it passes questions to `sevens.worker.handle`.
import { DownloadError, download } from "./download";
import type { Answer, EngineStatus, Question, Report } from "./messages";
import { startPython } from "./python";

interface Engine {
  handle(route: string, args: string): string;
  provide(name: string, data: Uint8Array): void;
}

// Each step is a repaint, which takes time from compiling the engine.
const PROGRESS_STEPS = 20;

const report = (message: Report) => postMessage(message);
const reportStatus = (status: EngineStatus) => report({ status });
const arrivingTables = new Map<string, Promise<void>>();

async function start(): Promise<Engine> {
  let shown = 0;
  const python = await startPython((fraction) => {
    if (Math.floor(fraction * PROGRESS_STEPS) === shown) return;
    shown = Math.floor(fraction * PROGRESS_STEPS);
    reportStatus({ state: "loading", fraction });
  });
  const engine = python.pyimport("sevens.worker");
  // Every screen but the lab needs these, so "ready" should mean that they are loaded.
  python.pyimport("sevens.worker.table");
  const toBytes = python.runPython("lambda array: array.to_bytes()");
  return {
    handle: engine.handle,
    provide: (name, data) => engine.provide(name, toBytes(data)),
  };
}

async function fetchTable(engine: Engine, name: string): Promise<void> {
  const file = ENGINE_FILES.tables[name];
  if (!file) throw new Error(`The site has no ${name}.`);
  const { response, complete } = download(file);
  await complete;
  engine.provide(name, new Uint8Array(await (await response).arrayBuffer()));
}

/** Calls that need the same table share one download. */
function provideTable(engine: Engine, name: string): Promise<void> {
  const arriving =
    arrivingTables.get(name) ?? fetchTable(engine, name).finally(() => arrivingTables.delete(name));
  arrivingTables.set(name, arriving);
  return arriving;
}

async function answer(engine: Engine, { route, args }: Question): Promise<Answer> {
  const provided = new Set<string>();
  for (;;) {
    const reply: Answer | { needs: string } = JSON.parse(engine.handle(route, args));
    if (!("needs" in reply)) return reply;
    if (provided.has(reply.needs)) throw new Error(`The engine did not keep ${reply.needs}.`);
    await provideTable(engine, reply.needs);
    provided.add(reply.needs);
  }
}

function explain(error: unknown): Answer {
  if (error instanceof DownloadError) {
    return { error: `The solver's table for these rules is not here yet. ${error.message}` };
  }
  // After a fatal error, such as running out of memory, only a new Python will do.
  if (error instanceof Error && "pyodide_fatal_error" in error) {
    reportStatus({ state: "failed", reason: "The engine stopped unexpectedly." });
  }
  return { fault: String(error) };
}

// A failed download also rejects promises inside Pyodide. It is reported once, below.
self.onunhandledrejection = (event) => event.preventDefault();

start().then(
  (engine) => {
    self.onunhandledrejection = null;
    self.onmessage = async ({ data }: MessageEvent<Question>) =>
      report({ id: data.id, answer: await answer(engine, data).catch(explain) });
    reportStatus({ state: "ready" });
  },
  (error) => {
    console.warn(error);
    const reason =
      error instanceof DownloadError
        ? error.message
        : "This browser could not start it. It may be out of date, or short of memory.";
    reportStatus({ state: "failed", reason });
  },
);
