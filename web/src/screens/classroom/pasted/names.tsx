import { useRoute } from "../../../engine/use-route";
import { Choice } from "../../../ui/controls";
import { PasteBox } from "./box";
import { Grid } from "./grid";
import { storedPaste } from "./stored";

const LAYOUTS = [
  { value: "cell", title: "Each cell" },
  { value: "row", title: "Each row" },
] as const;

export const pastedNames = storedPaste("names");

export function NamesBox({ describedBy }: { describedBy: string }) {
  const text = pastedNames.text.value;
  const choices = pastedNames.choices.value;
  const { value: read, error } = useRoute("classroom.pasted_names", { text, choices });
  const { names = [], preview } = read ?? {};
  const problem = error ?? preview?.doubt?.text;
  return (
    <PasteBox
      paste={pastedNames}
      label="Pupils’ names, if you want scores kept"
      field={{ placeholder: "One name a line", "aria-describedby": describedBy }}
    >
      <div role="status">
        {problem && <p class="classroom-asking">{problem}</p>}
        {names.length > 0 && <b>{names.length === 1 ? "1 pupil" : `${names.length} pupils`}</b>}
      </div>
      {read?.is_table && (
        <Choice
          legend="One pupil in"
          options={LAYOUTS}
          value={choices.pupil_per ?? read.pupil_per}
          onChange={(pupil_per) => pastedNames.choose({ pupil_per })}
        />
      )}
      {preview && <Grid preview={preview} paste={pastedNames} />}
    </PasteBox>
  );
}
