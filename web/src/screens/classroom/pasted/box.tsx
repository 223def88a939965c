import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "../../../engine/client";
import { Button } from "../../../ui/button";
import { messageOf } from "../../../ui/notices";
import { Problem } from "../working";
import type { Paste } from "./stored";
import "./pasted.css";

/** Just past the engine's limit, which it explains. A video dropped by mistake stays out of memory. */
const MAX_BYTES_SENT = 2_000_001;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be opened.`));
    reader.readAsDataURL(file.slice(0, MAX_BYTES_SENT));
  });
}

/** Opens a file in the engine. A workbook with several sheets waits for one to be picked. */
function useFileOpener(paste: Paste) {
  const [state, setState] = useState<{ file?: File; sheets?: string[]; problem?: string }>({});
  const latest = useRef<File | null>(null);
  const change = (text: string) => {
    latest.current = null;
    setState({});
    paste.change(text);
  };
  const open = async (file: File | undefined, sheet: string | null = null) => {
    if (!file) return;
    latest.current = file;
    setState({ file });
    try {
      const { text, sheets } = await call("classroom.open_file", {
        base64: await base64Of(file),
        sheet,
      });
      if (latest.current !== file) return;
      if (sheets.length) setState({ file, sheets });
      else change(text);
    } catch (error) {
      if (latest.current === file) setState({ problem: messageOf(error) });
    }
  };
  return { ...state, change, open };
}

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
  const { file, sheets, problem, change, open } = useFileOpener(paste);
  const takeFiles = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") open(event.dataTransfer.files[0]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same by keyboard
    <div class="classroom-paste" onDragOver={takeFiles} onDrop={takeFiles}>
      <label class="classroom-field">
        {label}
        <textarea
          {...field}
          rows={4}
          spellcheck={false}
          value={paste.text.value}
          onInput={(event) => change(event.currentTarget.value)}
        />
      </label>
      <div class="classroom-row">
        <label class="button file-button">
          Open a file
          <input
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,text/csv,text/plain"
            onChange={async ({ currentTarget: input }) => {
              await open(input.files?.[0]);
              input.value = "";
            }}
          />
        </label>
        <Button onClick={() => change("")}>Clear</Button>
      </div>
      <Problem error={problem} />
      <p aria-live="polite" class={sheets && "classroom-asking"}>
        {file && (sheets ? `Which sheet of ${file.name}?` : `Opening ${file.name}…`)}
      </p>
      <div class="classroom-row">
        {sheets?.map((sheet) => (
          <Button key={sheet} onClick={() => open(file, sheet)}>
            {sheet}
          </Button>
        ))}
      </div>
      {!file && children}
    </div>
  );
}
