import { batch, computed, signal } from "@preact/signals";
import type { LabChoices } from "../../../generated/routes";
import { readStoredObject, storedText, writeStored } from "../../storage/local";

const NO_CHOICES: LabChoices = {
  columns: null,
  rows_on: [],
  rows_off: [],
  frequencies: false,
  frequencies_first: false,
  zero: [],
  skip: [],
  pupil_per: null,
};

const places = (value: unknown) => (Array.isArray(value) ? value.filter(Number.isInteger) : []);
const marks = (value: unknown) => (Array.isArray(value) ? value.map(String) : []);

/** Whatever is damaged counts as not chosen, so the teacher is asked again. */
function readChoices(kept: Record<string, unknown>): LabChoices {
  return {
    columns: Array.isArray(kept.columns) ? places(kept.columns) : null,
    rows_on: places(kept.rows_on),
    rows_off: places(kept.rows_off),
    frequencies: kept.frequencies === true,
    frequencies_first: kept.frequencies_first === true,
    zero: marks(kept.zero),
    skip: marks(kept.skip),
    pupil_per: kept.pupil_per === "cell" || kept.pupil_per === "row" ? kept.pupil_per : null,
  };
}

/** A pasted text and the teacher's choices, which hold only for the text that they were made on. */
export function storedPaste(name: string) {
  const { text, change } = storedText(`sevens.lab.${name}.v1`);
  const key = `sevens.lab.${name}-choices.v1`;
  const kept = signal(readStoredObject(key));
  const choices = computed(() =>
    kept.value.text === text.value ? readChoices(kept.value) : NO_CHOICES,
  );
  return {
    text,
    choices,
    change(to: string) {
      writeStored(key, null);
      batch(() => {
        kept.value = {};
        change(to);
      });
    },
    choose(changes: Partial<LabChoices>) {
      kept.value = { ...choices.value, ...changes, text: text.value };
      writeStored(key, JSON.stringify(kept.value));
    },
  };
}

export type Paste = ReturnType<typeof storedPaste>;

export function withItem<T>(items: T[], item: T, wanted: boolean): T[] {
  return [...items.filter((each) => each !== item), ...(wanted ? [item] : [])];
}

export function tickRow(paste: Paste, row: number, ticked: boolean): void {
  const { rows_on, rows_off } = paste.choices.value;
  paste.choose({
    rows_on: withItem(rows_on, row, ticked),
    rows_off: withItem(rows_off, row, !ticked),
  });
}
