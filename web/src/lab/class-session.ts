// The whole-class game in progress. Every change is stored before it is shown.
import { signal } from "@preact/signals";
import type { LabBoard, LabRules } from "../../generated/routes";
import { call, Refusal } from "../engine/client";
import { readStored, watchStored, writeStored } from "../storage/local";
import { setAside } from "../storage/set-aside";
import { messageOf } from "../ui/notices";

const SAVE_KEY = "sevens.lab.class";

/** Undefined while a save is being opened, and null when there is no game. */
export const board = signal<LabBoard | null | undefined>(readStored(SAVE_KEY) ? undefined : null);
export const problem = signal<string | undefined>(undefined);

let queue = Promise.resolve();

/** Changes run in order, each on the last one's result, however fast the names are tapped. */
function enqueue(work: () => Promise<void>): Promise<void> {
  queue = queue.then(work).catch((error) => {
    problem.value = messageOf(error);
  });
  return queue;
}

function keep(next: LabBoard | null): void {
  writeStored(SAVE_KEY, next?.save ?? null);
  problem.value = undefined;
  board.value = next;
}

function change(next: (save: string) => Promise<LabBoard>): Promise<void> {
  return enqueue(async () => {
    if (board.value) keep(await next(board.value.save));
  });
}

function open(): Promise<void> {
  return enqueue(async () => {
    const save = readStored(SAVE_KEY);
    try {
      board.value = save ? await call("lab.class_open", { save }) : null;
    } catch (error) {
      board.value = null;
      if (!(error instanceof Refusal)) throw error;
      setAside(SAVE_KEY, error.message);
      keep(null);
    }
  });
}

export const start = (rules: LabRules, names: string) =>
  enqueue(async () => keep(await call("lab.class_start", { rules, names })));
export const roll = () => change((save) => call("lab.class_roll", { save }));
export const closeRound = () => change((save) => call("lab.class_close_round", { save }));
export const sitOrStand = (pupil: number) =>
  change((save) => call("lab.class_sit_or_stand", { save, pupil }));
export const abandon = () => enqueue(async () => keep(null));

if (board.peek() === undefined) open();
// A second window, such as one on the projector, follows this one.
watchStored([SAVE_KEY], open);
