import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { Problem } from "../working";
import type { Paste } from "./stored";
import "./pasted.css";

/** Far past the engine's limit. It keeps a video, dropped by mistake, out of memory. */
const MAX_FILE_BYTES = 400_000;

interface BoxProps {
  paste: Paste;
  label: string;
  field: Pick<
    ComponentProps<"textarea">,
    "placeholder" | "autofocus" | "aria-describedby" | "aria-invalid"
  >;
  children: ComponentChildren;
}

/** A text box that also takes a file, dropped anywhere on it or chosen. */
export function PasteBox({ paste, label, field, children }: BoxProps) {
  const [problem, setProblem] = useState("");
  const change = (text: string) => {
    setProblem("");
    paste.change(text);
  };
  const open = async (file: File | undefined) => {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setProblem(`${file.name} is too big for a class list.`);
    const text = await file.text().catch(() => null);
    if (text === null) return setProblem(`${file.name} could not be opened.`);
    if (!text.includes("\0")) return change(text);
    setProblem(
      `${file.name} is not UTF-8 text. Save it as CSV UTF-8, or copy and paste its cells.`,
    );
  };
  const takeFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same by keyboard
    <div class="lab-paste" onDragOver={takeFiles} onDrop={takeFiles}>
      <label class="lab-field">
        {label}
        <textarea
          {...field}
          rows={4}
          spellcheck={false}
          value={paste.text.value}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <div class="lab-row">
        <label class="button file-button">
          Open a CSV file
          <input
            type="file"
            accept=".csv,.tsv,.txt,text/csv,text/plain"
            onChange={async ({ currentTarget: input }) => {
              await open(input.files?.[0]);
              input.value = "";
            }}
          />
        </label>
        <Button onClick={() => change("")}>Clear</Button>
      </div>
      <Problem error={problem} />
      {children}
    </div>
  );
}
