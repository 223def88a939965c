// The whole-class game in progress.
import { signal } from "@preact/signals";
import type { ClassReply, LabBoard, LabChoices } from "../../generated/routes";
import { Store } from "../play/store";
import { question } from "../play/transport";
import type { Rules } from "../rules/offer";
import { messageOf } from "../ui/notices";

export const problem = signal("");
const store = new Store({ save: "sevens.lab.class" }, question("lab.class_open", {}), show);

/** Undefined while a save is being opened, and null when there is no game. */
export const board = signal<LabBoard | null | undefined>(store.read().save ? undefined : null);

function show({ view }: ClassReply): void {
  problem.value = "";
  board.value = view;
}

function showProblem(error: unknown): void {
  problem.value = messageOf(error);
}

const change = (asked: Parameters<typeof store.change>[0]) =>
  store.change(asked).catch(showProblem);

export const start = (rules: Rules, names: string, choices: LabChoices) =>
  change(question("lab.class_start", { rules, names, choices }));
export const roll = () => change(question("lab.class_roll", {}));
export const closeRound = () => change(question("lab.class_close_round", {}));
export const sitOrStand = (pupil: number, rolls_seen: number) =>
  change(question("lab.class_sit_or_stand", { pupil, rolls_seen }));
export const enterRoll = (faces: number[]) => change(question("lab.class_enter_roll", { faces }));
export const correct = (number: number, pupil: number, sat_after: number | null) =>
  change(question("lab.class_correct", { number, pupil, sat_after }));
export const undo = () => change(question("lab.class_undo", {}));
export const abandon = () => store.erase();

// A second window, such as one on the projector, follows this one.
store.follow();
