import { readStored, writeStored } from "./local";
import { setAside } from "./set-aside";

export const RECORDS_KEY = "sevens.records";

export function readRecords(): string | null {
  return readStored(RECORDS_KEY);
}

/** `problem` is the engine's message when it could not read the records that these replace. */
export function writeRecords(text: string, problem: string | null): void {
  if (problem) setAside(RECORDS_KEY, problem);
  writeStored(RECORDS_KEY, text);
}
