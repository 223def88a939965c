/** The sheet on this device. Changes are made one at a time, and stored before they are drawn. */
import { signal } from "@preact/signals";
import type { KeptSheet, Routes, TableSetup } from "../../../generated/routes";
import { setAside } from "../../device/set-aside";
import { call } from "../../engine/client";
import { readStored, watchStored, writeStored } from "../../storage/local";
import { messageOf, report } from "../../ui/notices";

const KEY = "sevens.scorekeeper";

export type SheetCommand = Routes["score.change"]["takes"]["command"];

/** Null if there is no sheet, and undefined until the engine has read the one that is stored. */
export const sheet = signal<KeptSheet | null | undefined>(readStored(KEY) ? undefined : null);

/** Why the stored sheet is not on show, if the engine could not be asked. */
export const failure = signal("");

let queue: Promise<unknown> = Promise.resolve();

function inOrder<Result>(action: (stored: string) => Promise<Result>): Promise<Result> {
  const done = queue.then(() => action(readStored(KEY) ?? ""));
  queue = done.catch(() => {});
  return done;
}

function keep(kept: KeptSheet): KeptSheet {
  writeStored(KEY, kept.stored);
  sheet.value = kept;
  return kept;
}

async function load(stored: string): Promise<void> {
  const opened = stored ? await call("score.resume", { stored }) : null;
  if (opened?.problem) {
    setAside(KEY, opened.problem);
    writeStored(KEY, null);
  }
  sheet.value = opened?.sheet ?? null;
}

/** Shows the stored sheet, and follows other tabs. Returns a function that stops. */
export function follow(): () => void {
  const refresh = () =>
    void inOrder(load).catch((error) => {
      failure.value = messageOf(error);
    });
  failure.value = "";
  refresh();
  return watchStored([KEY], refresh);
}

export const start = (setup: TableSetup, first: number) =>
  inOrder(() => call("score.start", { setup, first }).then(keep));

export const amend = (setup: TableSetup) =>
  inOrder((stored) => call("score.amend", { stored, setup }).then(keep));

export const change = (command: SheetCommand) =>
  inOrder((stored) => call("score.change", { stored, command }).then(keep));

/** For a change that has no form of its own to show a refusal in. */
export const enter = (command: SheetCommand) => change(command).catch(report);
