/** The class game that this device runs and keeps. */
import { signal } from "@preact/signals";
import type { ClassCommand, ClassReply, ClassView, PasteChoices } from "../../../generated/routes";
import { Store } from "../../device/store";
import { question } from "../../device/transport";
import type { Rules } from "../../table/rules/offer";
import { messageOf } from "../../ui/notices";

export const problem = signal("");
const store = new Store({ save: "sevens.lab.class" }, question("classroom.class_open", {}), show);

/** Undefined while a save is being opened, and null when there is no game. */
export const classView = signal<ClassView | null | undefined>(store.read().save ? undefined : null);

function show({ view }: ClassReply): void {
  problem.value = "";
  classView.value = view;
}

function showProblem(error: unknown): void {
  problem.value = messageOf(error);
}

const change = (asked: Parameters<typeof store.change>[0]) =>
  store.change(asked).catch(showProblem);

export const start = (rules: Rules, names: string, choices: PasteChoices) =>
  change(question("classroom.class_start", { rules, names, choices }));
export const send = (command: ClassCommand) =>
  change(question("classroom.class_apply", { command }));
export const abandon = () => store.erase();

// A second window, such as one on the projector, follows this one.
store.follow();
