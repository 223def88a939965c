// The page's way to the Python engine, which runs in a worker.
import { signal } from "@preact/signals";
import type { Routes } from "../../generated/routes";
import { language } from "../language/current";
import { withLocalFigures } from "../language/figures";
import { linkTo } from "../language/page";
import { _ } from "../language/words";
import { isIPhoneOrIPad } from "./device";
import { missingWords } from "./extras";
import {
  type Answer,
  type EngineStatus,
  type Failure,
  type Question,
  type Report,
  WITHOUT_WASM_GC,
} from "./messages";

/** Changes whenever the engine or one of its extras does, or the words that it uses. */
export const BUILD_ID: string = WORKER_SCRIPT + (LANGUAGES[language.code]?.file.name ?? "");

export const engineStatus = signal<EngineStatus>({ state: "loading", fraction: 0 });

const unanswered = new Map<number, { question: Question; settle: (answer: Answer) => void }>();
let worker: Worker | undefined;
let lastId = 0;
let restarted = false;

function inWords(failure: Failure): string {
  if (typeof failure === "number")
    return _("The server answered with error {status}.", { status: failure });
  return {
    connection: _("A download failed. Check the connection."),
    damage: _("A file arrived damaged."),
    start: _("This browser could not start it. It may be out of date, or short of memory."),
    crash: _("The engine stopped unexpectedly."),
  }[failure];
}

/** Calls a route, once the engine is ready. A refusal rejects with a message that is fit to show. */
export async function call<Route extends keyof Routes>(
  route: Route,
  args: Routes[Route]["takes"],
): Promise<Routes[Route]["gives"]> {
  const question = { id: ++lastId, route, args: JSON.stringify(args) };
  const answer = await new Promise<Answer>((settle) => {
    unanswered.set(question.id, { question, settle });
    if (engineStatus.peek().state === "ready") worker?.postMessage(question);
  });
  if ("error" in answer) throw new Error(answer.error);
  if ("fault" in answer)
    throw new Error(_("{route} failed: {fault}", { route, fault: answer.fault }));
  if ("unfetched" in answer)
    throw new Error(`${missingWords(answer.file)} ${inWords(answer.unfetched)}`);
  return answer.ok as Routes[Route]["gives"];
}

export function startEngine(): void {
  if (worker || engineStatus.peek().state === "failed") return;
  if (typeof WebAssembly === "undefined") {
    fail(_("This browser has no WebAssembly, or has it turned off."));
    return;
  }
  if (location.protocol === "file:") {
    fail(_("The game cannot run from a file. Open it from a web server."));
    return;
  }
  worker = new Worker(linkTo(WORKER_SCRIPT), {
    type: "module",
    name: isIPhoneOrIPad ? WITHOUT_WASM_GC : "",
  });
  worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // Or a retry could be given the same bad copy, from the browser's cache.
    fetch(linkTo(WORKER_SCRIPT), { cache: "reload" }).catch(() => {});
    fail(event.message || inWords("connection"));
  };
}

/** Starts afresh after a failure. Calls that are still waiting go to the new engine. */
export function retryEngine(): void {
  if (engineStatus.peek().state !== "failed") return;
  restarted = false;
  engineStatus.value = { state: "loading", fraction: 0 };
  startEngine();
}

function receive(report: Report): void {
  if ("answer" in report) {
    unanswered.get(report.id)?.settle(withLocalFigures(report.answer));
    unanswered.delete(report.id);
  } else if (report.status.state === "failed") {
    if (report.mended && !restarted) restart();
    else fail(inWords(report.status.reason));
  } else {
    // Before the status changes, so that calls made in answer to it come after these.
    if (report.status.state === "ready") {
      const catalogue = language.bundle?.catalogue;
      const args = JSON.stringify({ catalogue });
      if (catalogue) worker?.postMessage({ id: ++lastId, route: "language.use", args });
      for (const { question } of unanswered.values()) worker?.postMessage(question);
    }
    engineStatus.value = report.status;
  }
}

/** Once, with no word to the player. */
function restart(): void {
  restarted = true;
  stopWorker();
  startEngine();
}

function fail(reason: string): void {
  stopWorker();
  engineStatus.value = { state: "failed", reason };
}

function stopWorker(): void {
  if (worker) {
    worker.onmessage = null;
    worker.terminate();
  }
  worker = undefined;
}
