import { batch, computed, signal } from "@preact/signals";
import type { PasteChoices } from "../../../../generated/routes";
import { readStoredObject, storedText, writeStored } from "../../../storage/local";

const NO_CHOICES: PasteChoices = {
  columns: null,
  rows_on: [],
  rows_off: [],
  frequencies: false,
  frequencies_first: false,
  zero: [],
  skip: [],
  pupil_per: null,
  version: 2,
};

const places = (value: unknown) => (Array.isArray(value) ? value.filter(Number.isInteger) : []);
const marks = (value: unknown) => (Array.isArray(value) ? value.map(String) : []);

/** Whatever is damaged counts as not chosen, so the teacher is asked again. */
function readChoices(kept: Record<string, unknown>): PasteChoices {
  return {
    columns: Array.isArray(kept.columns) ? places(kept.columns) : null,
    rows_on: places(kept.rows_on),
    rows_off: places(kept.rows_off),
    frequencies: kept.frequencies === true,
    frequencies_first: kept.frequencies_first === true,
    zero: marks(kept.zero),
    skip: marks(kept.skip),
    pupil_per: kept.pupil_per === "cell" || kept.pupil_per === "row" ? kept.pupil_per : null,
    version: kept.version === 2 || !Array.isArray(kept.columns) ? 2 : 1,
  };
}

/** A pasted text and the teacher's choices, which hold only for the text that they were made on. */
export function storedPaste(name: string) {
  const { text, change } = storedText(`sevens.lab.${name}.v1`);
  const key = `sevens.lab.${name}-choices.v2`;
  const earlierKey = `sevens.lab.${name}-choices.v1`;
  const stored = [key, earlierKey].map(readStoredObject).find((each) => each.text === text.value);
  const kept = signal(stored ?? {});
  const choices = computed(() => readChoices(kept.value));
  /** Whether the teacher has seen what counts and agreed. Version 1 drew its scores at once. */
  const agreed = computed(() => kept.value.agreed !== false);
  const keep = (value: Record<string, unknown>) => {
    kept.value = { ...value, text: text.value };
    writeStored(key, text.value ? JSON.stringify(kept.value) : null);
    writeStored(earlierKey, null);
  };
  return {
    text,
    choices,
    agreed,
    change(to: string) {
      batch(() => {
        change(to);
        keep({ ...NO_CHOICES, agreed: false });
      });
    },
    choose(changes: Partial<PasteChoices> & { agreed?: boolean }) {
      const version = changes.columns ? 2 : choices.value.version;
      keep({ ...choices.value, agreed: agreed.value, ...changes, version });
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
